import type { SuitcaseCard } from "./messages.gen.ts";

/** By the player's own clock and zone, as 2026-12-25. */
export function localDate(daysAhead = 0): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead);
  return new Date(day).toISOString().slice(0, 10);
}

export function isSuitcaseReady({ next_date }: SuitcaseCard): boolean {
  return next_date === null || localDate() >= next_date;
}
