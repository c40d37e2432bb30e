// Starts a puzzle.
import type { Match, MatchSettings } from "../../../../web/play/match.ts";
import type { Mode, PuzzleCard, PuzzleProgress } from "../messages.gen.ts";

export type PuzzleSource = "rated" | "course" | "own" | "again";

/** `moves` names the puzzle to try again, or the lesson that was last. */
export function puzzleSettings(source: PuzzleSource, moves = ""): MatchSettings {
  return { puzzle: source, moves };
}

export function startPuzzle(match: Match, mode: Mode, source: PuzzleSource, moves = ""): void {
  match.start(mode, null, puzzleSettings(source, moves));
}

/** More of the same kind while there is any, and then rated ones. */
export function nextSource(card: PuzzleCard, progress: PuzzleProgress | undefined): PuzzleSource {
  if (card.lesson && !card.last_lesson) return "course";
  return card.own && progress?.blunders ? "own" : "rated";
}
