// Starts a puzzle.
import type { Match, MatchSettings } from "../../../../web/play/match.ts";
import type { Mode } from "../messages.gen.ts";

export type PuzzleSource = "rated" | "course" | "own" | "again" | "next";

/** `moves` names the puzzle to try again, or the one before the next. */
export function puzzleSettings(source: PuzzleSource, moves = ""): MatchSettings {
  return { puzzle: source, moves };
}

export function startPuzzle(match: Match, mode: Mode, source: PuzzleSource, moves = ""): void {
  match.start(mode, null, puzzleSettings(source, moves));
}
