// The weights and puzzles, which are fetched one rule set at a time.
import type { Mode, Panel } from "./messages.gen.ts";

export const data = import.meta.glob<string>("../../../build/wasm/data/reversi/**", {
  eager: true,
  import: "default",
  query: "?url",
});

export function puzzlesFile(mode: Mode): string {
  return `puzzles/${mode}.txt`;
}

/** In a room only a review searches, and few games get one. */
export function dataAhead({ mode, online, puzzle }: Panel): string[] {
  if (online) return [];
  return [`weights/${mode}.bin`, ...(puzzle ? [puzzlesFile(mode)] : [])];
}
