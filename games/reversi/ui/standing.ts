// How far the player has come, and the way back into a game.
import type { Standing } from "../../../web/game.ts";
import type { Play } from "../../../web/play/play.ts";
import { counted } from "../../../web/words.ts";
import type { Menu } from "./messages.gen.ts";
import { figure } from "./names.ts";
import { picked } from "./picks.ts";
import { rankAt } from "./rank.tsx";
import { newGame } from "./requests.tsx";

export function carryOn(play: Play, { unfinished }: Menu): void {
  const picks = picked();
  if (unfinished) play.start(unfinished.mode, unfinished.level, { game: "continue" });
  else play.start(picks.mode, picks.level, newGame(picks));
}

export function standing({ unfinished, ranks, points }: Menu): Standing {
  const title = rankAt(ranks, points)?.title ?? "";
  const game = unfinished ? `, a game of ${counted(unfinished.moves, "move")} under way` : "";
  return {
    brief: unfinished ? `Score ${unfinished.yellow}–${unfinished.blue}` : title,
    summary: `${title}, ${figure(points)} points${game}`,
  };
}
