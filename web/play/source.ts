// Where the scene's ticks come from: rules that run in this page, or a server.
import type { Signal } from "@preact/signals";
import type { BasePanel, Phase } from "./match.ts";
import type { Stepped } from "./stepping.ts";

export interface Source {
  /** How many people play at this screen. */
  readonly seats: number;
  readonly unsaved: Signal<string | null>;
  /** Whether real time moves the scene. */
  runs(phase: Phase): boolean;
  advance(seconds: number): void;
  /** The debug handle's way of moving time. */
  step(ticks: number, phase: Phase, scene: Stepped): Promise<void>;
  /** Hears of each new panel of the first seat. */
  follow(panel: BasePanel, before: BasePanel | null): void;
  /** Gives up whatever match it has. */
  leave(): void;
}
