// The player's rank, and the record against an opponent.

import { counted } from "../../../web/words.ts";
import { Medal } from "./art.tsx";
import type { Menu, Rank, Results } from "./messages.gen.ts";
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
        <span>{next && ` / ${figure(next.points)}`}</span>
      </small>
      <span class="rv-meter" style={{ "--fill": fill }} />
    </span>
  );
}

/** Empty if there have been no games. */
export function shortRecord({ wins, draws, losses }: Results): string {
  const games = wins + draws + losses;
  return games > 0 ? `Won ${wins} of ${games}` : "";
}

export function longRecord({ wins, draws, losses }: Results): string {
  return `${counted(wins, "win")}, ${counted(draws, "draw")}, ${counted(losses, "loss", "losses")}`;
}
