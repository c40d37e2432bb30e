// A scene that a server runs. The module predicts it between the server's frames.
import { Signal } from "@preact/signals";
import type { Machine } from "../engine/machine.ts";
import type { Phase } from "./match.ts";
import type { Source } from "./source.ts";
import { type Stepped, TICK_SECONDS } from "./stepping.ts";

/** The way to whatever room the player is in. */
export interface Uplink {
  send(frame: Uint8Array<ArrayBuffer>): void;
  leave(): void;
}

export class ServerSource implements Source {
  readonly seats = 1;
  readonly unsaved = new Signal<string | null>(null);
  uplink: Uplink | null = null;

  constructor(private readonly machine: Machine) {}

  /** Tells whether the frame began a new scene. */
  receive(frame: Uint8Array): boolean {
    const begins = this.machine.receive(frame);
    if (begins) this.unsaved.value = null;
    return begins;
  }

  runs(): boolean {
    return true;
  }

  advance(seconds: number): void {
    this.machine.advance(seconds);
    const outgoing = this.machine.outgoing();
    if (outgoing) this.uplink?.send(outgoing);
  }

  /** A server's clock cannot be stepped, so this waits for as long as the ticks take. */
  async step(ticks: number, _phase: Phase, scene: Stepped): Promise<void> {
    const end = performance.now() + 1000 * ticks * TICK_SECONDS;
    while (performance.now() < end && !scene.gone() && !scene.showsResult()) {
      await new Promise(requestAnimationFrame);
    }
    scene.draw();
  }

  /** The server keeps the result. */
  follow(): void {}

  leave(): void {
    this.uplink?.leave();
  }
}
