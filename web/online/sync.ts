// Makes a game's part of the save and the account's copy of it the same.
import { lengthOf } from "../saves/batches.ts";
import { type Entry, entryFault, SAVE_VERSION } from "../saves/entry.ts";
import { outsideChanges, readCache, replaceEntries, storeEntries } from "../saves/store.ts";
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

/** For each list of a cache, the digest of every start of it that has been asked for. */
const digests = new WeakMap<readonly Entry[], number[]>();
/** For each such list, how many from its start a server keeps. */
const keepables = new WeakMap<readonly Entry[], number>();

function digestOf(entries: readonly Entry[], count: number): number | undefined {
  const known = digests.get(entries) ?? [0];
  digests.set(entries, known);
  for (const { id } of entries.slice(known.length - 1, count)) {
    let digest = known.at(-1) ?? 0;
    for (const letter of `${id}\n`) digest = Math.imul(digest ^ letter.charCodeAt(0), 16777619);
    known.push(digest);
  }
  return known[count];
}

function isSame(a: Entry, b: Entry): boolean {
  const alike = (name: string): boolean =>
    a[name] === b[name] || JSON.stringify(a[name] ?? null) === JSON.stringify(b[name] ?? null);
  return Object.keys(a).every(alike) && Object.keys(b).every(alike);
}

function readable(entries: readonly unknown[]): Entry[] {
  return entries.filter((entry): entry is Entry => entryFault(entry, SAVE_VERSION) === null);
}

/** Stores those that the save lacks, and gives those that differ from the save's. */
async function takeNew(game: string, entries: readonly Entry[]): Promise<Entry[]> {
  const cache = await readCache(game);
  if (entries.some(({ id }) => !cache.get(id))) {
    await storeEntries(game, entries);
    outsideChanges.value = { game };
  }
  return entries.filter((entry) => !isSame(entry, cache.get(entry.id) ?? entry));
}

/** Stores a server's entries, each in the place of any other with its id. */
export async function adoptEntries(game: string, told: readonly unknown[]): Promise<void> {
  const changed = await takeNew(game, readable(told));
  if (changed.length > 0) await replaceEntries(game, changed);
}

const encoder = new TextEncoder();
const sizeOf = (entry: Entry): number => encoder.encode(JSON.stringify(entry)).length;

/** A server keeps only flat entries, and no large one. */
function isKeepable(entry: Entry): boolean {
  const flat = Object.values(entry).every((field) => typeof field !== "object" || field === null);
  // A letter takes at most three bytes, and counting them is most of the cost.
  return flat && (3 * lengthOf(entry) <= ENTRY_BYTES || sizeOf(entry) <= ENTRY_BYTES);
}

/** The first place from `start` whose entry is as wanted, or the end. */
function seek(entries: readonly Entry[], start: number, wanted: (entry: Entry) => boolean): number {
  let at = start;
  while (at < entries.length && !wanted(entries[at] as Entry)) at++;
  return at;
}

function areKeepable(entries: readonly Entry[]): boolean {
  const count = seek(entries, keepables.get(entries) ?? 0, (entry) => !isKeepable(entry));
  keepables.set(entries, count);
  return count === entries.length;
}

const holds = (mark: Mark, entries: readonly Entry[]): boolean =>
  digestOf(entries, mark.count) === mark.digest;

export async function hasNews(game: string, mark: Mark): Promise<boolean> {
  const { entries } = await readCache(game);
  return entries.length > mark.count || !holds(mark, entries);
}

/** Which of the save's entries the account has: the first `count`, and some later ones. */
class Shared {
  private count = 0;
  private digest = 0;
  private readonly ids = new Set<string>();

  constructor(mark: Mark) {
    ({ count: this.count, digest: this.digest } = mark);
  }

  note(entries: readonly Entry[]): void {
    for (const { id } of entries) this.ids.add(id);
  }

  /** Moves past those that need no sending. */
  markIn(entries: readonly Entry[], cursor: string): Mark {
    const start = digestOf(entries, this.count) === this.digest ? this.count : 0;
    this.count = seek(entries, start, (entry) => this.isDue(entry));
    this.digest = digestOf(entries, this.count) ?? 0;
    return { cursor, count: this.count, digest: this.digest };
  }

  /** As many of those that are due as fit. */
  pageOf(entries: readonly Entry[], bytes: number): Entry[] {
    const page: Entry[] = [];
    let left = bytes;
    seek(entries, this.count, (entry) => {
      if (!this.isDue(entry)) return false;
      left -= sizeOf(entry) + 1;
      if (left >= 0) page.push(entry);
      return left < 0;
    });
    return page;
  }

  private isDue(entry: Entry): boolean {
    return !this.ids.has(entry.id) && isKeepable(entry);
  }
}

/**
 * Sends what the account lacks and takes what the save lacks. `keep` is given the mark whenever it
 * has moved. Tells whether the account now has all of the save.
 */
export async function exchange(
  game: string,
  last: Mark,
  post: (sync: Sync) => Promise<Synced>,
  keep: (mark: Mark) => void,
): Promise<boolean> {
  const cache = await readCache(game);
  const start = holds(last, cache.entries) ? last : NO_MARK;
  let shared = new Shared(start);
  let mark = shared.markIn(cache.entries, start.cursor);
  // The account's versions go in together at the end, since each change folds the whole save again.
  const changed: Entry[] = [];
  let bytes = PAGE_BYTES;
  try {
    for (let more = true; ; ) {
      const page = shared.pageOf(cache.entries, bytes);
      if (!more && page.length === 0) {
        return mark.count === cache.size && areKeepable(cache.entries);
      }
      const sync = { game, cursor: mark.cursor, entries: page };
      const answer = await post(sync).catch((error: unknown) => {
        if (error instanceof Refused && error.status === 413 && page.length > 0) return null;
        throw error;
      });
      if (!answer) {
        // An account that is full ends with empty pages, which still fetch.
        bytes /= 4;
        continue;
      }
      const told = readable(answer.entries);
      if (answer.restarted) shared = new Shared(NO_MARK);
      shared.note([...page, ...told]);
      changed.push(...(await takeNew(game, told)));
      more = answer.more;
      mark = shared.markIn(cache.entries, answer.cursor);
      if (changed.length === 0) keep(mark);
    }
  } finally {
    if (changed.length > 0 && (await replaceEntries(game, changed))) keep(mark);
  }
}
