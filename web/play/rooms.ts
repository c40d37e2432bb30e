// The two sides of an open game's online play, which is downloaded only once it is wanted.
import type { FunctionComponent } from "preact";
import type { Machine } from "../engine/machine.ts";
import type { Match } from "./match.ts";
import type { Progress } from "./progress.ts";
import type { ServerSource } from "./server-source.ts";

export type RoomDialog = "friends" | "account" | "leaders" | "room" | "series";

/** What online play is given. */
export interface RoomHost {
  game: { id: string; title: string };
  machine: Machine;
  match: Match;
  progress: Progress;
  server: ServerSource;
  signal: AbortSignal;
  /** Takes a frame of a server's scene. */
  receive(frame: Uint8Array): void;
  showBackdrop(): void;
}

/** What the shell and a game's menu ask of it. */
export interface Rooms {
  readonly inRoom: boolean;
  /** Goes where the link, a reload or a closed tab says, and settles once that is shown or has failed. */
  arrive(code: string | null): Promise<void>;
  quick(mode: string): Promise<void>;
  show(dialog: RoomDialog | null): void;
  /** For the debug handle. */
  report(): object | null;
}

export interface RoomsOffer {
  /** The game's progress follows the player, so its online play loads unasked. */
  accounts: boolean;
  load(): Promise<{ default: OpenRooms }>;
}

export type OpenRooms = (
  host: RoomHost,
  accounts: boolean,
) => Rooms & { Screen: FunctionComponent };
