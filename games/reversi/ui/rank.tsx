// The player's rank, and the record against a level.

import { counted } from "../../../web/words.ts";
import { Medal } from "./art.tsx";
import type { Level, LevelRecord, Menu, Mode, Rank } from "./messages.gen.ts";
import { figure } from "./names.ts";

export function rankAt(ranks: readonly Rank[], points: number): Rank | undefined {
  return ranks.findLast((rank) => rank.points <= points) ?? ranks[0];
}

export function RankProgress({ ranks, points }: Pick<Menu, "ranks" | "points">) {
  const rank = rankAt(ranks, points);
  if (!rank) return null;
  const next = ranks.find(({ number }) => number === rank.number + 1);
  const fill = next ? (points - rank.points) / (next.points - rank.points) : 1;
  return (
    <span class="rv-rank">
      <Medal key={rank.number} number={rank.number} of={ranks.length} />
      <b>{rank.title}</b>{" "}
      <small>
        {figure(points)}
        {next && ` / ${figure(next.points)}`}
      </small>
      <span class="rv-meter" style={{ "--fill": fill }} />
    </span>
  );
}

export function recordOf(menu: Menu, mode: Mode, level: Level): LevelRecord | undefined {
  const record = menu.records.find((kept) => kept.mode === mode && kept.level === level);
  return record && record.wins + record.draws + record.losses > 0 ? record : undefined;
}

export function shortRecord({ wins, draws, losses }: LevelRecord): string {
  return `Won ${wins} of ${wins + draws + losses}`;
}

export function longRecord({ wins, draws, losses }: LevelRecord): string {
  return `${counted(wins, "win")}, ${counted(draws, "draw")}, ${counted(losses, "loss", "losses")}`;
}
