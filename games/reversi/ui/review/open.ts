// Opens a game from text at its review.
import { Signal } from "@preact/signals";
import type { Match } from "../../../../web/play/match.ts";
import type { Level, Mode, Side } from "../messages.gen.ts";

export type Players = Record<Side, string>;

/** Of the game that was last opened. A name is empty where the text gave none. */
export const openedPlayers = new Signal<Players>({ yellow: "", blue: "" });

/** `level` is the opponent for trying a move again. */
export function openReview(
  match: Match,
  { mode, level, moves }: { mode: Mode; level: Level; moves: string },
  players: Players,
): void {
  openedPlayers.value = players;
  match.start(mode, level, { moves, review: "on" });
}
