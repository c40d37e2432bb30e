// What the menu last had picked, which the settings remember.
import { MenuPicks } from "../../../web/settings/picks.ts";
import type { Panel } from "./messages.gen.ts";
import { LEVELS, MODES, SIDES } from "./names.ts";

export type Picks = Pick<Panel, "mode" | "level" | "side" | "two_players">;

const picks = new MenuPicks<Picks>("reversi");

export function picked(): Picks {
  return {
    mode: picks.oneOf("mode", MODES) ?? "fight",
    level: picks.oneOf("level", LEVELS) ?? "beginner",
    side: picks.oneOf("side", SIDES) ?? "yellow",
    two_players: picks.read("two_players") === true,
  };
}

export function pick(change: Partial<Picks>): void {
  picks.change(change);
}
