// How far the player has come, and the way back into a run.
import type { ProgressLines } from "../../../web/game.ts";
import type { Match } from "../../../web/play/match.ts";
import { counted, titled } from "../../../web/words.ts";
import type { Menu, Mode } from "./messages.gen.ts";
import { ActValues } from "./messages.gen.ts";
import { options } from "./options.tsx";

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
  const place = campaign && `Act ${ActValues.indexOf(campaign.act) + 1}, fight ${campaign.fight}`;
  const runs = [
    campaign && `${place} at ${titled(campaign.level)}`,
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
