// This tab's turns at the database, and what it knows of the rows between them.
import { Signal } from "@preact/signals";
import type { Entry } from "./entry.ts";
import { EntryCache } from "./entry-cache.ts";
import {
  connect,
  type Database,
  eachRowOf,
  hasUnfiled,
  isNewer,
  isRow,
  rowsAt,
  UNFILED,
  Writing,
} from "./rows.ts";

export type SaveTrouble = "unavailable" | "full" | "newer_database" | "newer_rows" | "damaged_rows";

/** What a tab has done to one game's rows. */
export interface Notice {
  game: string;
  /** The serial of the first row that it added. */
  from?: number;
  /** Those of the rows that it replaced or deleted. */
  changed?: number[];
  /** How many more rows there are. */
  growth: number;
}

/** The latest thing that the player should know about their save. */
export const saveTrouble = new Signal<SaveTrouble | null>(null);
/** The latest change by an import, an account or another tab. Without `game` it may be any's. */
export const outsideChanges = new Signal<{ game?: string }>({});

export const entryCaches = new Map<string, EntryCache>();
/** Counts that take a pass over the keys: of all rows, and as a stamp for each game's. */
export const counts = { rows: null as number | null, stamps: new Map<string, string>() };

let queue: Promise<unknown> = Promise.resolve();
/** Rows with a number for a key have been looked at up to this serial. */
let filedTo = UNFILED;

const otherTabs = new BroadcastChannel("pentacade");
// A tab of the first release sends null, and so says nothing of what it did.
otherTabs.addEventListener("message", ({ data }: MessageEvent<Notice | null>) => {
  queue = queue.then(() => (data ? heed(data) : doubtEverything()));
  outsideChanges.value = { game: data?.game };
});

export function cacheOf(game: string): EntryCache {
  const cache = entryCaches.get(game) ?? new EntryCache(game);
  entryCaches.set(game, cache);
  return cache;
}

function recount({ game, growth }: Notice): void {
  if (counts.rows !== null) counts.rows += growth;
  counts.stamps.delete(game);
}

function heed(notice: Notice): void {
  const { game, from = Infinity, changed = [] } = notice;
  const cache = cacheOf(game);
  recount(notice);
  if (cache.readTo === null) return;
  // The serial of a last row that was deleted is used again.
  cache.readTo = Math.min(cache.readTo, from - 1);
  for (const serial of changed) cache.doubted.add(serial);
}

function doubtEverything(): void {
  counts.rows = null;
  counts.stamps.clear();
  for (const cache of entryCaches.values()) cache.doubtAll();
}

export function announce(notice: Notice): void {
  recount(notice);
  otherTabs.postMessage(notice);
}

export function report(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  if (name === "VersionError") saveTrouble.value = "newer_database";
  else saveTrouble.value = name === "QuotaExceededError" ? "full" : "unavailable";
}

/** A row that this release cannot read stays where it is. */
function entryIn(row: unknown): Entry | null {
  if (isRow(row)) return row.entry;
  if (saveTrouble.value !== "newer_rows") {
    saveTrouble.value = isNewer(row) ? "newer_rows" : "damaged_rows";
  }
  return null;
}

/**
 * Moves rows that have a number for a key under their games, a page to a transaction. The version
 * of the database stays, so a tab of the first release that is still open goes on saving.
 */
async function fileRows(database: Database): Promise<void> {
  while (await hasUnfiled(database, filedTo)) {
    const writing = new Writing(database);
    const page = await writing.unfiled(filedTo);
    const byGame = new Map<string, Map<number, Entry>>();
    for (const [serial, row] of page) {
      if (!isRow(row)) entryIn(row);
      else byGame.set(row.game, (byGame.get(row.game) ?? new Map()).set(serial, row.entry));
    }
    const notices: Notice[] = [];
    try {
      await writing.run(async () => {
        for (const [game, rows] of byGame) {
          const from = (await writing.lastSerial(game)) + 1;
          await writing.append(game, [...rows.values()], from);
          notices.push({ game, from, changed: [...rows.keys()], growth: 0 });
        }
        writing.removeReadable(page);
      });
      for (const notice of notices) {
        heed(notice);
        announce(notice);
      }
    } catch {
      // Storage is full. They count where they are, and a later visit files them.
      for (const [game, rows] of byGame) {
        const cache = cacheOf(game);
        cache.readTo ??= 0;
        for (const [serial, entry] of rows) cache.place(serial, entry);
      }
    }
    counts.rows = null;
    filedTo = page.at(-1)?.[0] ?? filedTo;
  }
}

/** The browser has cleared the save, or there never was one. */
function startAfresh(): void {
  filedTo = UNFILED;
  if ([...entryCaches.values()].some(({ readTo }) => readTo)) otherTabs.postMessage(null);
  doubtEverything();
}

/**
 * Connects for one job, so an idle tab never blocks a later release's upgrade. Jobs run one after
 * another. It never fails: it gives undefined, and the trouble goes to `saveTrouble`.
 */
export function withDatabase<Result>(
  job: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  const done = queue.then(async () => {
    let database: Database | undefined;
    try {
      database = await connect(startAfresh);
      await fileRows(database);
      return await job(database);
    } catch (error) {
      return void report(error);
    } finally {
      database?.close();
    }
  });
  queue = done;
  return done;
}

/** Reads the rows that are new to the cache, or that another tab has changed. */
export async function catchUp(database: Database, cache: EntryCache): Promise<void> {
  const { game, doubted } = cache;
  await eachRowOf(database, game, cache.readTo ?? 0, (row, serial) => {
    cache.place(serial, entryIn(row));
    cache.readTo = serial;
    doubted.delete(serial);
  });
  cache.readTo ??= 0;
  if (doubted.size === 0) return;
  const serials = [...doubted];
  const rows = await rowsAt(database, game, serials);
  for (const [index, serial] of serials.entries()) {
    const row = rows[index];
    cache.place(serial, row === undefined ? row : entryIn(row));
  }
  doubted.clear();
}
