// The settings that all games share, kept in localStorage as named fields.

import { Signal } from "@preact/signals";
import { games } from "../catalog.ts";
import { allControls } from "../input/bindings.ts";
import { mended } from "../input/remapping.ts";
import { isRecord } from "../saves/entry.ts";
import { storedRecord, storeJson } from "../stored-fields.ts";

export const QUALITIES = ["auto", "low", "high"] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Settings {
  /** Volumes, 0 to 1. */
  music: number;
  effects: number;
  haptics: boolean;
  reduced_motion: boolean;
  quality: Quality;
  /** Remapped controls only: key codes by control id, with "" for an empty slot. */
  keys: Record<string, readonly string[]>;
  /** What was last picked in games' menus, by names such as "<game>.mode". Each game checks its own. */
  picks: Record<string, unknown>;
}

/** Everything that has keys, in all games. */
export const controls = allControls(games);

const STORAGE_KEY = "pentacade.settings";
const VERSION = 1;
const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");

const readStored = (): Record<string, unknown> => storedRecord("localStorage", STORAGE_KEY) ?? {};

function volume(value: unknown, fallback: number): number {
  return typeof value === "number" ? Math.min(1, Math.max(0, value)) : fallback;
}

function keyLists(value: unknown): Settings["keys"] {
  const isKeyList = (pair: [string, unknown]): pair is [string, string[]] =>
    Array.isArray(pair[1]) && pair[1].every((code) => typeof code === "string");
  return isRecord(value) ? Object.fromEntries(Object.entries(value).filter(isKeyList)) : {};
}

function withDefaults(fields: Record<string, unknown>): Settings {
  return {
    music: volume(fields.music, 0.7),
    effects: volume(fields.effects, 0.9),
    haptics: fields.haptics !== false,
    reduced_motion:
      typeof fields.reduced_motion === "boolean" ? fields.reduced_motion : systemMotion.matches,
    quality: QUALITIES.find((quality) => quality === fields.quality) ?? "auto",
    keys: mended(keyLists(fields.keys), controls),
    picks: isRecord(fields.picks) ? fields.picks : {},
  };
}

/** Only what the player chose, with any fields of a later release, which are written back. */
let chosen = readStored();

export const settings = new Signal(withDefaults(chosen));

export function changeSettings(change: Partial<Settings>): void {
  chosen = { version: VERSION, ...chosen, ...change };
  settings.value = withDefaults(chosen);
  // Without storage the choice lasts for this visit; the save's warning covers the cause.
  storeJson("localStorage", STORAGE_KEY, chosen);
}

systemMotion.addEventListener("change", () => {
  settings.value = withDefaults(chosen);
});
addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY) return;
  chosen = readStored();
  settings.value = withDefaults(chosen);
});
