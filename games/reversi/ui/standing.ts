// How far the player has come, and the way back into a game.
import type { ProgressLines } from "../../../web/game.ts";
import type { Match } from "../../../web/play/match.ts";
import { counted } from "../../../web/words.ts";
import { newGame } from "./hooks.tsx";
import type { Menu } from "./messages.gen.ts";
import { figure } from "./names.ts";
import { picked } from "./picks.ts";
import { rankAt } from "./rank.tsx";

export function carryOn(match: Match, { unfinished }: Menu): void {
  const picks = picked();
  if (unfinished) match.start(unfinished.mode, null, { game: "continue" });
  else match.start(picks.mode, picks.level, newGame(picks));
}

export function standing({ unfinished, ranks, points }: Menu): ProgressLines {
  const title = rankAt(ranks, points)?.title ?? "";
  const game = unfinished ? `, a game of ${counted(unfinished.moves, "move")} under way` : "";
  return {
    brief: unfinished ? `Score ${unfinished.yellow}–${unfinished.blue}` : title,
    summary: `${title}, ${figure(points)} points${game}`,
  };
}
