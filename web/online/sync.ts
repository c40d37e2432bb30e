// Makes a game's part of the save and the account's copy of it the same.
import { type Entry, entryFault, SAVE_VERSION } from "../saves/entry.ts";
import { loadSave, mergeSave, replaceEntries } from "../saves/store.ts";
import type { Sync, Synced } from "./api.gen.ts";
import { Refused } from "./server.ts";

/** Half of the usual limit on a request's body. A server with a lower one gets smaller pages. */
const PAGE_BYTES = 32_000;
/** A server keeps no larger entry, so one stays on this device. */
const ENTRY_BYTES = 1024;

/**
 * How far the last sync got. The save only grows at its end, so the account has its first `count`
 * entries. `digest` is of their ids, and tells when the save has been cleared or swapped since.
 */
export interface Mark {
  cursor: string;
  count: number;
  digest: number;
}

export const NO_MARK: Mark = { cursor: "", count: 0, digest: 0 };

function digestOf(entries: readonly Entry[]): number {
  let digest = 0;
  for (const { id } of entries) {
    for (const letter of `${id}\n`) digest = Math.imul(digest ^ letter.charCodeAt(0), 16777619);
  }
  return digest;
}

function isSame(a: Entry, b: Entry): boolean {
  const names = Object.keys({ ...a, ...b });
  return names.every((name) => JSON.stringify(a[name] ?? null) === JSON.stringify(b[name] ?? null));
}

function readable(entries: readonly unknown[]): Entry[] {
  return entries.filter((entry): entry is Entry => entryFault(entry, SAVE_VERSION) === null);
}

export async function savedEntries(game: string): Promise<Entry[]> {
  return (await loadSave()).get(game) ?? [];
}

/** Stores a server's entries. Tells whether those that differ from the save's have replaced them. */
export async function adoptEntries(game: string, told: readonly unknown[]): Promise<boolean> {
  const entries = readable(told);
  if (entries.length === 0) return true;
  const here = new Map((await savedEntries(game)).map((entry) => [entry.id, entry]));
  if (entries.some(({ id }) => !here.has(id))) await mergeSave(new Map([[game, entries]]));
  const changed = entries.filter((entry) => !isSame(entry, here.get(entry.id) ?? entry));
  return changed.length === 0 || replaceEntries(game, changed);
}

function sizeOf(entry: Entry): number {
  return new TextEncoder().encode(JSON.stringify(entry)).length;
}

/** As many from the start as fit. */
function pageOf(entries: readonly Entry[], bytes: number): Entry[] {
  let left = bytes;
  const over = entries.findIndex((entry) => {
    left -= sizeOf(entry) + 1;
    return left < 0;
  });
  return entries.slice(0, over < 0 ? undefined : over);
}

export function holds(mark: Mark, entries: readonly Entry[]): boolean {
  return mark.count <= entries.length && digestOf(entries.slice(0, mark.count)) === mark.digest;
}

/** A server keeps only flat entries, and no large one. */
function isKeepable(entry: Entry): boolean {
  const flat = Object.values(entry).every((field) => typeof field !== "object" || field === null);
  return flat && sizeOf(entry) <= ENTRY_BYTES;
}

/**
 * Sends what the account lacks and takes what the save lacks. `keep` is given each page's mark.
 * Tells whether the account now has all of the save.
 */
export async function exchange(
  game: string,
  last: Mark,
  post: (sync: Sync) => Promise<Synced>,
  keep: (mark: Mark) => void,
): Promise<boolean> {
  let entries = await savedEntries(game);
  let { cursor, count } = holds(last, entries) ? last : NO_MARK;
  const shared = new Set(entries.slice(0, count).map(({ id }) => id));
  const isDue = (entry: Entry): boolean => !shared.has(entry.id) && isKeepable(entry);
  let bytes = PAGE_BYTES;
  let whole = true;
  for (let more = true; ; ) {
    const page = pageOf(entries.filter(isDue), bytes);
    if (!more && page.length === 0) return entries.every(isKeepable) && !entries.some(isDue);
    const answer = await post({ game, cursor, entries: page }).catch((error: unknown) => {
      if (error instanceof Refused && error.status === 413 && page.length > 0) return null;
      throw error;
    });
    if (!answer) {
      // An account that is full ends with empty pages, which still fetch.
      bytes /= 4;
      continue;
    }
    if (answer.restarted) shared.clear();
    for (const { id } of [...page, ...readable(answer.entries)]) shared.add(id);
    ({ cursor, more } = answer);
    whole = (await adoptEntries(game, answer.entries)) && whole;
    entries = await savedEntries(game);
    const gap = entries.findIndex(isDue);
    count = gap < 0 ? entries.length : gap;
    if (whole) keep({ cursor, count, digest: digestOf(entries.slice(0, count)) });
  }
}
