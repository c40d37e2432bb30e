// Progress, as a log of rows that only an account's own version replaces. No tab can overwrite what
// another earned. Nothing here fails: trouble goes to `saveTrouble`.
import { pause } from "../tasks.ts";
import { inBatches, type Watch } from "./batches.ts";
import {
  announce,
  cacheOf,
  catchUp,
  counts,
  entryCaches,
  outsideChanges,
  report,
  saveTrouble,
  withDatabase,
} from "./database.ts";
import type { Entry, Save } from "./entry.ts";
import type { EntryCache } from "./entry-cache.ts";
import { isPersistent } from "./lasting.ts";
import { countRows, type Database, glanceAt, isRow, Writing } from "./rows.ts";

export { cacheOf, outsideChanges, type SaveTrouble, saveTrouble } from "./database.ts";

/** A browser gives back a deleted file's room in its own time, so a refused write is tried again. */
const FREEING_MS = [200, 600, 1800];

/** Only a save that has files downloads the code for them. */
const loadFiles = (): Promise<typeof import("./files.ts")> => import("./files.ts");

/** A game's entries as they now are. */
export async function readCache(game: string): Promise<EntryCache> {
  const cache = cacheOf(game);
  await withDatabase((database) => catchUp(database, cache));
  return cache;
}

function countUnsaved(): number {
  return [...entryCaches.values()].reduce((sum, { unsaved }) => sum + unsaved.size, 0);
}

export const hasUnsavedEntries = (): boolean => countUnsaved() > 0;

/** The size of the save, for which no entry is read. */
export async function countEntries(): Promise<number> {
  const rows = await withDatabase(async (database) => {
    counts.rows ??= await countRows(database);
    return counts.rows;
  });
  return (rows ?? 0) + countUnsaved();
}

/** The game's `EntryCache.stamp`, for which one row is read. Empty if it has no entries. */
export async function stampOf(game: string): Promise<string> {
  const cache = cacheOf(game);
  const stamp = await withDatabase(async (database) => {
    if (cache.readTo !== null || cache.size > 0) return void (await catchUp(database, cache));
    if (!counts.stamps.has(game)) {
      const [count, last] = await glanceAt(database, game);
      counts.stamps.set(game, count > 0 ? `${count} ${isRow(last) ? last.entry.id : ""}` : "");
    }
    return counts.stamps.get(game);
  });
  return stamp ?? cache.stamp;
}

/** Stores those that have no row yet, in one transaction. */
export async function appendRows(database: Database, save: Save, watch?: Watch): Promise<void> {
  const lacking: { cache: EntryCache; entries: Entry[]; from: number }[] = [];
  for (const [game, given] of save) {
    const cache = cacheOf(game);
    await catchUp(database, cache);
    const entries = given.filter(({ id }) => cache.serialsOf(id).length === 0);
    if (entries.length > 0) lacking.push({ cache, entries, from: (cache.readTo ?? 0) + 1 });
  }
  const total = lacking.reduce((sum, { entries }) => sum + entries.length, 0);
  if (total === 0) return;
  let added = 0;
  const onAdded = (count: number): void => {
    added += count;
    watch?.(added / total);
  };
  const writing = new Writing(database);
  const written = await writing.run(async () => {
    for (const { cache, from } of lacking) {
      if ((await writing.lastSerial(cache.game)) >= from) return false;
    }
    for (const { cache, entries, from } of lacking) {
      await writing.append(cache.game, entries, from, onAdded);
    }
    return true;
  });
  // Another tab has got in between, perhaps with the same entries.
  if (!written) return appendRows(database, save, watch);
  for (const { cache, entries, from } of lacking) {
    announce({ game: cache.game, from, growth: entries.length });
    await inBatches(entries, (batch, start) => {
      for (const [index, entry] of batch.entries()) cache.place(from + start + index, entry);
    });
    cache.readTo = from + entries.length - 1;
  }
  void isPersistent();
}

/** Stores the files of waiting entries first, and gives the entries that now lack none. */
async function readyEntries({ unsaved, files }: EntryCache): Promise<Entry[]> {
  const ready: Entry[] = [];
  for (const entry of [...unsaved.values()]) {
    try {
      for (const id of files.get(entry.id) ?? []) await (await loadFiles()).storeFile(id);
      ready.push(entry);
    } catch (error) {
      report(error);
    }
  }
  return ready;
}

async function writeUnsaved(): Promise<void> {
  if (!hasUnsavedEntries()) return;
  await withDatabase(async (database) => {
    const ready: Save = new Map();
    for (const cache of entryCaches.values()) {
      const entries = await readyEntries(cache);
      if (entries.length > 0) ready.set(cache.game, entries);
    }
    await appendRows(database, ready);
    if (!hasUnsavedEntries() && saveTrouble.value === "full") saveTrouble.value = null;
  });
}

/**
 * Those whose ids are new count in this tab at once, and are written with any that wait. Tells
 * whether the database has them.
 */
export async function storeEntries(game: string, entries: readonly Entry[]): Promise<boolean> {
  const cache = cacheOf(game);
  for (const entry of entries) cache.offer(entry);
  await writeUnsaved();
  return !entries.some(({ id }) => cache.unsaved.has(id));
}

/** Replaces the rows of these ids, or deletes those that are given no entry. */
async function changeRows(
  database: Database,
  cache: EntryCache,
  successors: ReadonlyMap<string, Entry | undefined>,
): Promise<true> {
  const { game } = cache;
  await catchUp(database, cache);
  const known = [...successors].flatMap(([id, entry]) =>
    cache.serialsOf(id).map((serial) => ({ id, serial, entry })),
  );
  if (known.length === 0) return true;
  const writing = new Writing(database);
  const changes = await writing.run(async () => {
    // A tab that has yet to be heard from may have deleted one, and a third used its serial again.
    const rows = await Promise.all(known.map(({ serial }) => writing.rowAt(game, serial)));
    const intact = known.filter(({ id }, at) => isRow(rows[at]) && rows[at].entry.id === id);
    for (const { serial, entry } of intact) writing.change(game, serial, entry);
    return intact;
  });
  for (const { serial } of known) cache.doubted.add(serial);
  for (const { serial, entry } of changes) {
    cache.place(serial, entry);
    cache.doubted.delete(serial);
  }
  const growth = -changes.filter(({ entry }) => !entry).length;
  announce({ game, changed: changes.map(({ serial }) => serial), growth });
  return true;
}

/**
 * Frees the room of entries that no longer count and of files that no row mentions, and then
 * writes what was waiting for room. It writes nothing first, so it works when storage is full.
 */
export async function dropEntries(game: string, ids: ReadonlySet<string>): Promise<void> {
  const cache = cacheOf(game);
  const released = [...ids].flatMap((id) => [...(cache.files.get(id) ?? [])]);
  for (const id of ids) cache.withdraw(id);
  await withDatabase(async (database) => {
    await changeRows(database, cache, new Map([...ids].map((id) => [id, undefined])));
    if (released.length > 0) await (await loadFiles()).sweepFiles(database, released);
  });
  await writeUnsaved();
  for (const delay of released.length > 0 ? FREEING_MS : []) {
    if (saveTrouble.value !== "full") break;
    await pause(delay);
    await writeUnsaved();
  }
}

/**
 * Puts each entry in the place of the one with its id. It is one transaction, so there is no
 * moment with neither. Tells whether the database took it.
 */
export async function replaceEntries(game: string, entries: readonly Entry[]): Promise<boolean> {
  const cache = cacheOf(game);
  const successors = new Map(entries.map((entry) => [entry.id, entry]));
  for (const entry of entries) if (cache.unsaved.has(entry.id)) cache.replace(entry);
  const stored = await withDatabase((database) => changeRows(database, cache, successors));
  outsideChanges.value = { game };
  return stored ?? false;
}
