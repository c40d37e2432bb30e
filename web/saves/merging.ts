// Stores what an import brings: all of it, or nothing.
import { inBatches, type Watch } from "./batches.ts";
import { cacheOf, entryCaches, outsideChanges, withDatabase } from "./database.ts";
import { filesIn, type Save } from "./entry.ts";
import { holdFile, releaseFile, storeFile, sweepFiles } from "./files.ts";
import type { Database } from "./rows.ts";
import { appendRows, storeEntries } from "./store.ts";

/**
 * A file up to this size that storage refuses counts for the visit, and is written with the next
 * save. A larger one would keep every later result out of storage with it.
 */
const WAITING_BYTES = 2 ** 20;

const NO_ROOM = "This browser's storage has no room for that save.";

export interface Brought {
  save: Save;
  files: ReadonlyMap<string, Blob>;
  /** The size of the file that they came in. */
  bytes: number;
}

async function write(database: Database, brought: Brought, watch: Watch): Promise<void> {
  const { save, files, bytes } = brought;
  const mentioned = new Set<string>();
  if (files.size > 0) {
    for (const entries of save.values())
      await inBatches(entries, (some) => filesIn(some, mentioned));
    // No new entry may come to store these: this mends a file that the browser has lost.
    for (const cache of entryCaches.values()) {
      for (const ids of cache.files.values()) filesIn([...ids], mentioned);
    }
  }
  // The files' share of the work is taken to be their share of the bytes.
  let done = 0;
  for (const [id, file] of files) {
    if (mentioned.has(id)) await storeFile(id);
    done += file.size / bytes;
    watch(done);
  }
  await appendRows(database, save, (rows) => watch(done + rows * (1 - done)));
}

/** Tells whether it is stored, or only counts for this visit. Throws if it does neither. */
export async function mergeSave(brought: Brought, watch: Watch): Promise<boolean> {
  const { save, files, bytes } = brought;
  const unheld = [...files].filter(([id, file]) => holdFile(id, file)).map(([id]) => id);
  // A file is stored before its row, so a tab that is closed half way leaves only files that
  // nothing mentions. The next import or deletion sweeps those.
  const outcome = await withDatabase(async (database): Promise<"stored" | Error> => {
    try {
      await write(database, brought, watch);
      await sweepFiles(database, []).catch(() => {});
      return "stored";
    } catch (error) {
      await sweepFiles(database, [...files.keys()]).catch(() => {});
      return error as Error;
    }
  });
  if (outcome instanceof Error && (outcome.name === "AbortError" || bytes > WAITING_BYTES)) {
    unheld.forEach(releaseFile);
    throw outcome.name === "QuotaExceededError" ? new Error(NO_ROOM) : outcome;
  }
  let stored = true;
  if (outcome !== "stored") {
    for (const [game, entries] of save) {
      await inBatches(entries, (batch) => {
        for (const entry of batch) cacheOf(game).offer(entry);
      });
    }
    for (const [game, entries] of save) stored = (await storeEntries(game, entries)) && stored;
  }
  outsideChanges.value = {};
  return stored;
}
