// A game's sounds as audio buffers. Effects are all rendered at once, music when it is first wanted.

import type { SoundInfo } from "../engine/messages.gen.ts";
import { startWorker } from "../engine/start-worker.ts";
import { showToast } from "../widgets/toast.tsx";
import type { RenderedSound, SoundRequest } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** Samples copied in one frame. A whole piece of music would hold a slow phone up for several. */
const SLICE = 2 ** 15;
const FRAME_MS = 16;

export class SoundBank {
  private readonly worker = startWorker(workerUrl);
  /** Null while the worker is busy with it. */
  private readonly buffers = new Map<number, AudioBuffer | null>();

  constructor(
    module: WebAssembly.Module,
    private readonly sounds: readonly SoundInfo[],
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<RenderedSound>) => this.receive(data);
    this.worker.onerror = () => showToast("The sounds did not load. Reload the page to try again.");
    this.send({ module });
  }

  renderEffects(): void {
    this.sounds.forEach(({ kind }, index) => {
      if (kind === "effect") this.get(index);
    });
  }

  /** The buffer, or null until it is rendered. */
  get(index: number): AudioBuffer | null {
    if (index >= 0 && !this.buffers.has(index)) {
      this.buffers.set(index, null);
      this.send({ index });
    }
    return this.buffers.get(index) ?? null;
  }

  indexOf(name: string): number {
    return this.sounds.findIndex((sound) => sound.name === name);
  }

  dispose(): void {
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
  }

  private send(request: SoundRequest): void {
    this.worker.postMessage(request);
  }

  private async receive({ index, rate, channels }: RenderedSound): Promise<void> {
    const length = channels[0]?.length;
    if (!length) return;
    const buffer = new AudioBuffer({ length, sampleRate: rate, numberOfChannels: channels.length });
    for (let from = 0; from < length; from += SLICE) {
      if (from > 0) await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      channels.forEach((samples, channel) => {
        buffer.copyToChannel(samples.subarray(from, from + SLICE), channel, from);
      });
    }
    this.buffers.set(index, buffer);
  }
}
