// The unit of progress. Only a game's rules know what an entry's other fields mean.
import type { Entry } from "../engine/machine.ts";

export type { Entry };

/** Each game's entries, by game id. */
export type Save = Map<string, Entry[]>;

/** The newest format. Format 1 holds only flat entries, and no files. */
export const SAVE_VERSION = 2;
/** How many lists and objects may lie one within another in a field. */
const DEEPEST = 8;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isFormat(version: unknown): version is number {
  return version === 1 || version === SAVE_VERSION;
}

function fits(value: unknown, depth: number): boolean {
  const type = typeof value;
  if (type === "object" && value !== null) {
    return depth > 0 && Object.values(value as object).every((inner) => fits(inner, depth - 1));
  }
  return value === null || type === "string" || type === "boolean" || Number.isFinite(value);
}

/** Why `value` is not an entry of that format, or null if it is one. */
export function entryFault(value: unknown, format: number): string | null {
  if (!isRecord(value)) return "is not an object";
  if (typeof value.id !== "string" || value.id === "") return "has no “id” text";
  if (typeof value.kind !== "string") return "has no “kind” text";
  const nested = Object.keys(value).find((name) => !fits(value[name], format === 1 ? 0 : DEEPEST));
  return nested === undefined ? null : `has an unreadable “${nested.slice(0, 40)}”`;
}

/** The ids of the files that entries, rows or lists of them refer to. */
export function filesIn(value: unknown, ids = new Set<string>()): Set<string> {
  if (typeof value === "string" && /^file-[\da-f]{32}-\d{1,9}$/.test(value)) ids.add(value);
  if (typeof value === "object" && value !== null) {
    for (const inner of Object.values(value)) filesIn(inner, ids);
  }
  return ids;
}

/** A file's id ends in its size. */
export const bytesOfFile = (id: string): number => Number(id.split("-").at(-1));

/** The union of the lists by id. The first entry with an id stands. */
export function mergeEntries(...lists: (readonly Entry[])[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of lists.flat()) if (!byId.has(entry.id)) byId.set(entry.id, entry);
  return [...byId.values()];
}
