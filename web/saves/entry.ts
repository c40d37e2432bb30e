// The unit of progress. Only a game's rules know what an entry's other fields mean.
import type { Entry } from "../engine/machine.ts";

export type { Entry };

/** Each game's entries, by game id. */
export type Save = Map<string, Entry[]>;

export const SAVE_VERSION = 1;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPlain(value: unknown): boolean {
  const type = typeof value;
  return value === null || type === "string" || type === "boolean" || Number.isFinite(value);
}

/** Why `value` is not an entry, or null if it is one. */
export function entryFault(value: unknown): string | null {
  if (!isRecord(value)) return "is not an object";
  if (typeof value.id !== "string" || value.id === "") return "has no “id” text";
  if (typeof value.kind !== "string") return "has no “kind” text";
  const nested = Object.keys(value).find((name) => !isPlain(value[name]));
  return nested === undefined ? null : `has an unreadable “${nested.slice(0, 40)}”`;
}

export function isEntry(value: unknown): value is Entry {
  return entryFault(value) === null;
}

/** The union of the lists by id. The first entry with an id stands. */
export function mergeEntries(...lists: (readonly Entry[])[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of lists.flat()) if (!byId.has(entry.id)) byId.set(entry.id, entry);
  return [...byId.values()];
}
