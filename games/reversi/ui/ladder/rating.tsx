// A rating, and how it has moved.
import { counted } from "../../../../web/words.ts";
import type { Ladder, Menu, Mode, Rating } from "../messages.gen.ts";
import { signed } from "../names.ts";

/** The graph spans at least this many points, so that a small change looks small. */
const LEAST_SPAN = 120;

export function ladderOf(menu: Menu | null, mode: Mode): Ladder | undefined {
  return menu?.ladders.find((ladder) => ladder.mode === mode);
}

export function lastChange({ value, history }: Rating): number {
  return value - (history.at(-2) ?? value);
}

export function RatingChange({ label, rating }: { label: string; rating: Rating }) {
  const change = lastChange(rating);
  return (
    <span>
      {label} {rating.value} <b class={change < 0 ? "rv-loss" : "rv-gain"}>{signed(change)}</b>
    </span>
  );
}

interface GraphProps {
  label: string;
  rating: Rating;
  /** What it counts, such as "game". */
  unit: string;
}

export function RatingGraph({ label, rating: { value, games, history }, unit }: GraphProps) {
  const [low, high] = [Math.min(...history), Math.max(...history)];
  const span = Math.max(LEAST_SPAN, high - low);
  const values = history.length > 1 ? history : [value, value];
  const points = values.map(
    (one, index) =>
      `${index / (values.length - 1)},${0.5 - (0.8 * (one - (low + high) / 2)) / span}`,
  );
  return (
    <div class="rv-rating">
      <p>
        <small>{label}</small> <b>{value}</b>{" "}
        <small>{games > 0 ? `after ${counted(games, unit)}` : "so far a guess"}</small>
      </p>
      <svg
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        role="img"
        aria-label={`From ${history[0]} to ${value}; lowest ${low}, highest ${high}`}
      >
        <polygon points={`0,1 ${points.join(" ")} 1,1`} />
        <polyline points={points.join(" ")} />
      </svg>
      <p class="rv-span" aria-hidden="true">
        <small>{high > low && high}</small>
        <small>{high > low && low}</small>
      </p>
    </div>
  );
}
