// What the review says of a move and of a position.

import { shortened } from "../../../../web/characters.ts";
import { counted, titled } from "../../../../web/words.ts";
import type { Review } from "../messages.gen.ts";
import type { Players } from "./open.ts";

const LONGEST_NAME = 20;

/** Of the move that is played after `at` others. */
export function moveCaption({ moves, retry }: Pick<Review, "moves" | "retry">, at: number): string {
  const move = moves[at];
  if (!move) return retry === null ? "The final position" : "The game stops here";
  const played = `${at + 1}. ${move.name}`;
  if (move.verdict !== "sound") {
    return `${played} was a ${move.verdict}. Better: ${move.better}`;
  }
  if (move.forced_pass) return `${played} forced a pass`;
  return move.lead === null ? played : `${played} was sound`;
}

/** What an error cost, or else how the position on the board stands. */
export function leadCaption({ moves, at, retry }: Review, players: Players): string {
  const cost = Math.round(moves[at]?.cost ?? 0);
  if (cost > 0) return `It gave up ${moves[at]?.exact ? "" : "about "}${counted(cost, "marble")}`;
  const { lead, exact } = moves[at - 1] ?? { lead: 0, exact: false };
  if (lead === null) return "";
  const margin = Math.round(lead);
  const condition = retry === null ? "" : " with best play";
  if (margin === 0) return exact ? `A draw${condition}` : "The game is level";
  const side = margin > 0 ? "yellow" : "blue";
  const leader = shortened(players[side], LONGEST_NAME) || titled(side);
  return exact
    ? `${leader} wins by ${Math.abs(margin)}${condition}`
    : `${leader} is better, by about ${Math.abs(margin)}`;
}
