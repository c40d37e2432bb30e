// What a game's screens know of its matches, and may do about them.
import type { ReadonlySignal } from "@preact/signals";

export type Phase = "menu" | "playing" | "paused";

/** The fields of every game's panel that the shell itself reads. */
export interface BasePanel {
  outcome: string | null;
  /** Set once the finale has played. */
  result: unknown;
  /** In a game that saves a match as it goes, the match is stored whenever this changes. */
  checkpoint?: number;
}

/** A match's set-up beyond its mode and level, as `pentacade sim --set` takes it. */
export type MatchSettings = Readonly<Record<string, string>>;

export interface Match {
  /** The link set it up, and it touches no save. */
  readonly practice: boolean;
  readonly phase: ReadonlySignal<Phase>;
  /** Counts scenes, so that each gets a fresh HUD. */
  readonly round: ReadonlySignal<number>;
  /** A server runs it: nothing stops its clock, and it is neither saved nor put by here. */
  readonly served: boolean;
  /** The line that says why it leaves nothing in the save, or null if it does. */
  readonly unsaved: string | null;
  readonly tick: number;
  /** Null behind the menu. */
  panel(seat?: number): ReadonlySignal<BasePanel | null>;
  /** Starts an ordinary match, or in practice one set up as `sim` would. */
  start(mode: string | null, level: string | null, settings?: MatchSettings): void;
  restart(): void;
  /** Tells whether there was a running match to pause. */
  pause(): boolean;
  resume(): void;
  quit(): void;
  /** Sets the scene behind the menu afresh, for a menu that has changed what stands there. */
  showBackdrop(): void;
}
