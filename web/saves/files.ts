// The files that entries refer to by id, such as a player's pictures and models. They have a
// database of their own, which leaves that of the entries open to earlier releases.
import { type IDBPDatabase, openDB } from "idb";
import { storedRecord } from "../stored-fields.ts";
import { attempt } from "../tasks.ts";
import { entryCaches } from "./database.ts";
import { filesIn } from "./entry.ts";
import { type Database, everyRow } from "./rows.ts";

const DATABASE = "pentacade-files";
const FILES = "files";
/** A file is stored before its row. For this long, another tab does not take it for a stray. */
const GRACE_MS = 60_000;

interface FileRow {
  /** Not a Blob, which private windows of Safari refuse. */
  bytes: ArrayBuffer;
  stored_at: number;
}

/** What this visit has chosen or read: previews, unsaved files, and what an undo puts back. */
const held = new Map<string, Blob>();

async function withFiles<T>(job: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(DATABASE, 1, {
    upgrade: (made) => void made.createObjectStore(FILES).createIndex("stored_at", "stored_at"),
  });
  return job(database).finally(() => database.close());
}

/** It is stored with the first entry that mentions it. Tells whether it was not yet held. */
export function holdFile(id: string, file: Blob): boolean {
  return held.size < held.set(id, file).size;
}

export function releaseFile(id: string): void {
  held.delete(id);
}

export async function readFile(id: string): Promise<Blob> {
  if (!held.has(id)) {
    const row: FileRow | undefined = await withFiles((files) => files.get(FILES, id)).catch(
      () => {},
    );
    if (row) held.set(id, new Blob([row.bytes]));
  }
  const file = held.get(id);
  if (!file) throw new Error("Its file is not in this browser's storage.");
  return file;
}

/** Stores a held file unless it is stored already, or throws the browser's refusal. */
export function storeFile(id: string): Promise<void> {
  return withFiles(async (files) => {
    const file = held.get(id);
    if (!file || (await files.getKey(FILES, id))) return;
    const row: FileRow = { bytes: await file.arrayBuffer(), stored_at: Date.now() };
    await files.put(FILES, row, id).catch(async (error: unknown) => {
      // Chromium counts a refused file against the quota until the next change, even an empty one.
      await files.delete(FILES, "");
      throw error;
    });
  });
}

/** The games' unsaved forms, whose files outlast a reload with them. */
function drafts(): unknown[] {
  return (["sessionStorage", "localStorage"] as const).flatMap((shelf) =>
    (attempt(() => Object.keys(globalThis[shelf])) ?? [])
      .filter((key) => /^pentacade\.\w+\.draft\./.test(key))
      .map((key) => storedRecord(shelf, key)),
  );
}

/** Deletes the `released` files and any strays, but none that an entry or a draft mentions. */
export function sweepFiles(rows: Database, released: readonly string[]): Promise<void> {
  return withFiles(async (files) => {
    const before = IDBKeyRange.upperBound(Date.now() - GRACE_MS);
    const settled = await files.getAllKeysFromIndex(FILES, "stored_at", before);
    const unneeded = new Set([...released, ...settled]);
    const spare = (ids: Iterable<string>): void => {
      for (const id of ids) unneeded.delete(id);
    };
    for (const cache of entryCaches.values()) cache.files.forEach(spare);
    spare(filesIn(drafts()));
    // Other games' rows keep their files too, and so do those that this release cannot read.
    if (unneeded.size > 0) await everyRow(rows, (row) => spare(filesIn(row)));
    for (const id of unneeded) await files.delete(FILES, id);
  });
}
