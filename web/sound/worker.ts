// Renders a game's sounds in an instance of its own, away from the frame loop.
import { Machine } from "../engine/machine.ts";

export type SoundRequest = { module: WebAssembly.Module } | { index: number };

export interface RenderedSound {
  index: number;
  rate: number;
  channels: Float32Array<ArrayBuffer>[];
}

let machine: Promise<Machine> | undefined;

function split(samples: Float32Array, count: number): Float32Array<ArrayBuffer>[] {
  return Array.from({ length: count }, (_, channel) => {
    const one = new Float32Array(samples.length / count);
    for (let frame = 0; frame < one.length; frame++)
      one[frame] = samples[frame * count + channel] ?? 0;
    return one;
  });
}

async function render(index: number): Promise<void> {
  const clip = (await machine)?.sound(index);
  if (!clip) return;
  const channels = split(clip.samples, clip.channels);
  const sound: RenderedSound = { index, rate: clip.rate, channels };
  postMessage(sound, { transfer: channels.map((channel) => channel.buffer) });
}

addEventListener("message", ({ data }: MessageEvent<SoundRequest>) => {
  if ("module" in data) machine = Machine.create(data.module);
  else render(data.index).catch(reportError);
});
