// An ordinary match, put by in the tab's own storage so that it survives a reload. It is raw
// state and no part of the save: only the build that made it takes it back.
import type { Game } from "../catalog.ts";
import type { MatchSettings } from "../game.ts";
import { isRecord } from "../saves/entry.ts";

/** What a match was started with; the game fills in whatever is null or left out. */
export interface MatchChoice {
  mode: string | null;
  level: string | null;
  settings: MatchSettings;
}

export interface Suspension extends MatchChoice {
  /** The debug handle's bot has the seat. */
  bot: boolean;
  snapshot: string;
}

const keyOf = (game: Game): string => `pentacade.match.${game.id}`;
const textOrNull = (value: unknown): string | null => (typeof value === "string" ? value : null);

export function keepSuspension(game: Game, suspension: Suspension | null): void {
  try {
    // First, so that a refused write cannot leave an older match behind.
    sessionStorage.removeItem(keyOf(game));
    if (!suspension) return;
    sessionStorage.setItem(keyOf(game), JSON.stringify({ build: game.wasm, ...suspension }));
  } catch {
    // Without storage, a reload goes to the menu.
  }
}

export function readSuspension(game: Game): Suspension | null {
  try {
    const kept: unknown = JSON.parse(sessionStorage.getItem(keyOf(game)) ?? "null");
    if (!isRecord(kept) || kept.build !== game.wasm || typeof kept.snapshot !== "string")
      return null;
    const settings = isRecord(kept.settings) ? Object.entries(kept.settings) : [];
    return {
      mode: textOrNull(kept.mode),
      level: textOrNull(kept.level),
      settings: Object.fromEntries(settings.map(([key, value]) => [key, String(value)])),
      bot: kept.bot === true,
      snapshot: kept.snapshot,
    };
  } catch {
    return null;
  }
}
