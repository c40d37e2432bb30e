// How far the player has come, and the way back into a run.
import type { ProgressLines } from "../../../web/game.ts";
import type { Match, MatchSettings } from "../../../web/play/match.ts";
import { counted, titled } from "../../../web/words.ts";
import type { Champion, Level, Menu, Mode } from "./messages.gen.ts";
import { ActValues } from "./messages.gen.ts";
import { options } from "./options.tsx";

interface Start {
  champion: Champion;
  rank: number;
}

export function levelName(level: Level, rank: number): string {
  return rank > 0 ? `Rank ${rank}` : titled(level);
}

export function startingAs({ champion, rank }: Start): MatchSettings {
  return { gladiator: champion, rank: String(rank) };
}

/** What the player has picked for the next run, where this save has opened it. */
export function nextStart({ champions, ranks }: Menu): Start {
  const { champion, rank, level } = options();
  return {
    champion: champions.some((page) => page.open && page.champion === champion)
      ? champion
      : "veteran",
    rank: level === "hard" && ranks[rank - 1]?.open ? rank : 0,
  };
}

export function beginRun(match: Match, menu: Menu, mode: Mode): void {
  match.start(mode, options().level, startingAs(nextStart(menu)));
}

export function enterRun(match: Match, menu: Menu, mode: Mode): void {
  const run = menu[mode];
  if (run) match.start(mode, run.level, { run: "continue" });
  else beginRun(match, menu, mode);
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
    campaign && `${place} at ${levelName(campaign.level, campaign.rank)}`,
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
