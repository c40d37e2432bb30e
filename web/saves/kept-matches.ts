// Matches under way, in `localStorage`, which alone can be written while a tab is closing.
import { storedRecord, storeJson } from "../stored-fields.ts";
import { attempt } from "../tasks.ts";
import { type Entry, entryFault, isRecord, SAVE_VERSION } from "./entry.ts";

/** What a match was started with; the game fills in whatever is null or left out. */
export interface MatchChoice {
  mode: string | null;
  level: string | null;
  settings: Readonly<Record<string, string>>;
}

export interface KeptMatch extends MatchChoice {
  /** Unique to the match. */
  token: string;
  /** When it was kept, in milliseconds. */
  at: number;
  tick: number;
  /** The debug handle's bot has the seat. */
  bot: boolean;
  /** Raw state, which only the module named by `build` takes back. Empty once it cannot go on. */
  snapshot: string;
  build: string;
  /** What the save gets if it does not go on. Any release reads this. */
  entry: Entry | null;
}

const VERSION = 1;

const prefixOf = (game: string): string => `pentacade.match.${game}.`;
const textOrNull = (value: unknown): string | null => (typeof value === "string" ? value : null);
const numberOrZero = (value: unknown): number => (typeof value === "number" ? value : 0);

/** One that is damaged or of a later release is null, and stays where it is. */
export function keptMatch(game: string, token: string): KeptMatch | null {
  const kept = storedRecord("localStorage", prefixOf(game) + token);
  if (kept?.version !== VERSION) return null;
  const settings = isRecord(kept.settings) ? Object.entries(kept.settings) : [];
  return {
    token,
    mode: textOrNull(kept.mode),
    level: textOrNull(kept.level),
    settings: Object.fromEntries(settings.map(([key, value]) => [key, String(value)])),
    at: numberOrZero(kept.at),
    tick: numberOrZero(kept.tick),
    bot: kept.bot === true,
    snapshot: textOrNull(kept.snapshot) ?? "",
    build: textOrNull(kept.build) ?? "",
    entry: entryFault(kept.entry, SAVE_VERSION) === null ? (kept.entry as Entry) : null,
  };
}

/** The latest first. There are several when several tabs have played. */
export function keptMatches(game: string): KeptMatch[] {
  const prefix = prefixOf(game);
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => keptMatch(game, key.slice(prefix.length)) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** Whether one waits that the save could not take up again by itself. */
export function hasPausedMatch(game: string): boolean {
  return keptMatches(game).some(({ snapshot, entry }) => snapshot && entry?.in_place_of);
}

/** Tells whether the browser took it. */
export function keepMatch(game: string, { token, ...fields }: KeptMatch): boolean {
  return storeJson("localStorage", prefixOf(game) + token, { version: VERSION, ...fields });
}

export function forgetMatch(game: string, token: string): void {
  attempt(() => localStorage.removeItem(prefixOf(game) + token));
}
