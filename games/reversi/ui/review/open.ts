// Opens a game from text at its review.
import type { Play } from "../../../../web/play/play.ts";
import { Signal } from "../../../../web/signal.ts";
import type { Level, Mode, Side } from "../messages.gen.ts";

export type Players = Record<Side, string>;

/** Of the game that was last opened. A name is empty where the text gave none. */
export const openedPlayers = new Signal<Players>({ yellow: "", blue: "" });

/** `level` is the opponent for trying a move again. */
export function openReview(
  play: Play,
  { mode, level, moves }: { mode: Mode; level: Level; moves: string },
  players: Players,
): void {
  openedPlayers.set(players);
  play.start(mode, level, { moves, review: "on" });
}
