// What the menu last had picked, which the settings remember.
import { MenuPicks } from "../../../web/settings/picks.ts";
import { BETWEEN_LEVELS, type OpponentCard, type Panel } from "./messages.gen.ts";
import { LEVELS, MODES, SIDES } from "./names.ts";

/** An opponent's rung, or with 0 the one at that level. */
export type Rival = Pick<Panel, "level" | "opponent">;
export type Picks = Pick<Panel, "mode" | "side" | "two_players"> & Rival;

export function rivalOf({ level, rung }: Pick<OpponentCard, "level" | "rung">): Rival {
  return { level, opponent: level ? 0 : rung };
}

const picks = new MenuPicks<Picks>("reversi");

export function picked(): Picks {
  const opponent = picks.oneOf("opponent", BETWEEN_LEVELS) ?? 0;
  return {
    mode: picks.oneOf("mode", MODES) ?? "fight",
    level: opponent ? null : (picks.oneOf("level", LEVELS) ?? "beginner"),
    opponent,
    side: picks.oneOf("side", SIDES) ?? "yellow",
    two_players: picks.read("two_players") === true,
  };
}

export function pick(change: Partial<Picks>): void {
  picks.change(change);
}
