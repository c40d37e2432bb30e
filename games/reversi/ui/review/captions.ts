// What the review says of a move and of a position.

import { shortened } from "../../../../web/characters.ts";
import { counted, titled } from "../../../../web/words.ts";
import type { Review } from "../messages.gen.ts";
import type { Players } from "./open.ts";

const LONGEST_NAME = 20;
const SQUARES = 64;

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
  const next = moves[at];
  const cost = Math.round(next?.cost ?? 0);
  if (cost > 0 && next?.exact && Math.abs(next.lead ?? 0) === SQUARES)
    return "It loses every marble";
  if (cost > 0) return `It gave up ${next?.exact ? "" : "about "}${counted(cost, "marble")}`;
  if (next && next.verdict !== "sound") return "It gave up control of the board";
  const { lead, exact, margin } = moves[at - 1] ?? { lead: 0, exact: false, margin: 0 };
  if (lead === null) return "";
  const condition = retry === null ? "" : " with best play";
  if (Math.abs(lead) < 0.5) return exact ? `A draw${condition}` : "The game is level";
  const side = lead > 0 ? "yellow" : "blue";
  const leader = shortened(players[side], LONGEST_NAME) || titled(side);
  if (!exact) return `${leader} is better${margin > 0 ? `, by about ${margin}` : ""}`;
  // Othello's score for a wipe-out counts the empty squares too.
  if (margin === SQUARES) return `${leader} takes every marble${condition}`;
  return `${leader} wins ${margin > 0 ? `by ${margin}` : "on control"}${condition}`;
}
