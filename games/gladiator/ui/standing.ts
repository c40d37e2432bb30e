// How far the player has come, and the way back into a run.
import type { ProgressLines } from "../../../web/game.ts";
import type { Match } from "../../../web/play/match.ts";
import { counted } from "../../../web/words.ts";
import type { Act, Menu, Mode } from "./messages.gen.ts";
import { LEVEL_NAMES, options } from "./options.tsx";

const ACTS: readonly Act[] = ["forest", "camp", "castle"];

export function enterRun(match: Match, menu: Menu, mode: Mode): void {
  const run = menu[mode];
  match.start(mode, run?.level ?? options().level, run ? { run: "continue" } : {});
}

export function carryOn(match: Match, menu: Menu): void {
  enterRun(match, menu, menu.endless && !menu.campaign ? "endless" : "campaign");
}

export function standing({ campaign, endless, honours, bestiary }: Menu): ProgressLines {
  const wins = honours.reduce((sum, { campaigns_won }) => sum + campaigns_won, 0);
  const furthest = Math.max(...honours.map((honour) => honour.furthest));
  const best = wins > 0 ? counted(wins, "campaign") : `Best: ${furthest} won`;
  const place = campaign && `Act ${ACTS.indexOf(campaign.act) + 1}, fight ${campaign.fight}`;
  const runs = [
    campaign && `${place} at ${LEVEL_NAMES[campaign.level]}`,
    endless && `endless run at wave ${endless.fight}`,
  ];
  const met = bestiary.filter((page) => page.met).length;
  return {
    brief: place ?? (endless ? `Wave ${endless.fight}` : best),
    summary: [...runs, `${counted(wins, "campaign")} won`, `${counted(met, "foe")} met`]
      .filter(Boolean)
      .join(", "),
  };
}
