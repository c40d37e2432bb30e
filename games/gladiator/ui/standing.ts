// How far the player has come, and the way back into a run.
import type { Standing } from "../../../web/game.ts";
import type { Play } from "../../../web/play/play.ts";
import { counted } from "../../../web/words.ts";
import type { Act, Menu, Mode } from "./messages.gen.ts";
import { LEVEL_NAMES, options } from "./options.tsx";

const ACTS: readonly Act[] = ["forest", "camp", "castle"];

export function enterRun(play: Play, menu: Menu, mode: Mode): void {
  const run = menu[mode];
  play.start(mode, run?.level ?? options().level, run ? { run: "continue" } : {});
}

export function carryOn(play: Play, menu: Menu): void {
  enterRun(play, menu, menu.endless && !menu.campaign ? "endless" : "campaign");
}

export function standing({ campaign, endless, honours, bestiary }: Menu): Standing {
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
