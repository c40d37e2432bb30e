// Progress in IndexedDB, as a log of rows that only an account's own version replaces. No tab can
// overwrite what another earned, and a row that this release cannot read stays where it is.
import { type IDBPDatabase, openDB } from "idb";
import { Signal } from "../signal.ts";
import {
  type Entry,
  entryFault,
  filesIn,
  formatOf,
  isFormat,
  isRecord,
  mergeEntries,
  SAVE_VERSION,
  type Save,
} from "./entry.ts";
import { isPersistent } from "./lasting.ts";

const DATABASE = "pentacade";
const DATABASE_VERSION = 1;
const ROWS = "entries";
/** A browser gives back a deleted file's room in its own time, so a refused write is tried again. */
const FREEING_MS = [200, 600, 1800];

interface Row {
  version: number;
  game: string;
  entry: Entry;
}

export type SaveTrouble = "unavailable" | "full" | "newer_database" | "newer_rows" | "damaged_rows";

/** The latest thing that the player should know about their save. */
export const saveTrouble = new Signal<SaveTrouble | null>(null);
/** Counts changes made by an import, an account or another tab. */
export const outsideChanges = new Signal(0);

/** The rows last read, which stand in while the database cannot be reached. */
let known: Row[] = [];
/** Rows that the database refused. They count in this tab and go with the next write. */
let unsaved: Row[] = [];

const otherTabs = typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(DATABASE);
otherTabs?.addEventListener("message", () => outsideChanges.set(outsideChanges.value + 1));

function isRow(row: unknown): row is Row {
  return (
    isRecord(row) &&
    isFormat(row.version) &&
    typeof row.game === "string" &&
    entryFault(row.entry, row.version) === null
  );
}

function isNewer(row: unknown): boolean {
  return isRecord(row) && typeof row.version === "number" && row.version > SAVE_VERSION;
}

function report(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  if (name === "VersionError") saveTrouble.set("newer_database");
  else saveTrouble.set(name === "QuotaExceededError" ? "full" : "unavailable");
}

/** Only a save that has files downloads the code for them. */
const loadFiles = (): Promise<typeof import("./files.ts")> => import("./files.ts");

/** Connects for one job, so an idle tab never blocks a later release's upgrade. */
async function withDatabase(job: (database: IDBPDatabase) => Promise<void>): Promise<boolean> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB(DATABASE, DATABASE_VERSION, {
      upgrade: (created) => void created.createObjectStore(ROWS, { autoIncrement: true }),
    });
    await job(database);
    return true;
  } catch (error) {
    report(error);
    return false;
  } finally {
    database?.close();
  }
}

function group(rows: readonly Row[]): Save {
  const lists: Save = new Map();
  for (const { game, entry } of rows) {
    const list = lists.get(game);
    if (list) list.push(entry);
    else lists.set(game, [entry]);
  }
  return new Map([...lists].map(([game, entries]) => [game, mergeEntries(entries)]));
}

/** Every game's entries. It never fails: trouble goes to `saveTrouble`. */
export async function loadSave(): Promise<Save> {
  await withDatabase(async (database) => {
    const rows: unknown[] = await database.getAll(ROWS);
    known = rows.filter(isRow);
    if (known.length < rows.length) {
      saveTrouble.set(rows.some(isNewer) ? "newer_rows" : "damaged_rows");
    }
  });
  return group([...known, ...unsaved]);
}

/** Stores the files of waiting rows first, and gives the rows that now lack none. */
async function rowsWithFilesStored(): Promise<Row[]> {
  const ready: Row[] = [];
  for (const row of unsaved) {
    try {
      for (const id of filesIn(row)) await (await loadFiles()).storeFile(id);
      ready.push(row);
    } catch (error) {
      report(error);
    }
  }
  return ready;
}

/** Writes the rows and any that wait, and tells whether these reached the database. */
async function append(rows: readonly Row[]): Promise<boolean> {
  unsaved = [...unsaved, ...rows];
  const batch = new Set(await rowsWithFilesStored());
  if (batch.size === 0) return rows.length === 0;
  const stored = await withDatabase(async (database) => {
    const { store, done } = database.transaction(ROWS, "readwrite");
    await Promise.all([done, ...[...batch].map((row) => store.add(row))]);
  });
  if (!stored) return false;
  known = [...known, ...batch];
  unsaved = unsaved.filter((row) => !batch.has(row));
  if (unsaved.length === 0 && saveTrouble.value === "full") saveTrouble.set(null);
  void isPersistent();
  otherTabs?.postMessage(null);
  return rows.every((row) => batch.has(row));
}

function rowOf(game: string, entry: Entry): Row {
  return { version: formatOf(entry), game, entry };
}

export function storeEntries(game: string, entries: readonly Entry[]): Promise<boolean> {
  return append(entries.map((entry) => rowOf(game, entry)));
}

export function hasUnsavedEntries(): boolean {
  return unsaved.length > 0;
}

/** The entries that count in this tab but are not in the database. */
export function unsavedEntries(game: string): Entry[] {
  return group(unsaved).get(game) ?? [];
}

/**
 * Frees the room of entries that no longer count and of files that no row mentions, and then
 * writes what was waiting for room. It writes nothing first, so it works when storage is full.
 */
export async function dropEntries(game: string, ids: ReadonlySet<string>): Promise<void> {
  const goes = (row: unknown): boolean => isRow(row) && row.game === game && ids.has(row.entry.id);
  const released = filesIn([...known, ...unsaved].filter(goes));
  unsaved = unsaved.filter((row) => !goes(row));
  await withDatabase(async (database) => {
    const { store, done } = database.transaction(ROWS, "readwrite");
    const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const dropped = keys.filter((_, index) => goes(rows[index]));
    await Promise.all([done, ...dropped.map((key) => store.delete(key))]);
    // Rows that this release cannot read keep their files too.
    const needed = filesIn([rows.filter((row) => !goes(row)), unsaved]);
    await (await loadFiles()).sweepFiles(released, needed);
  });
  await append([]);
  for (const delay of released.size > 0 ? FREEING_MS : []) {
    if (saveTrouble.value !== "full") break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    await append([]);
  }
  otherTabs?.postMessage(null);
}

/**
 * Puts each entry in the place of the one with its id. It is one transaction, so there is no
 * moment with neither. Tells whether the database took it.
 */
export async function replaceEntries(game: string, entries: readonly Entry[]): Promise<boolean> {
  const byId = new Map(entries.map((entry) => [entry.id, rowOf(game, entry)]));
  const successor = (row: unknown): Row | undefined =>
    isRow(row) && row.game === game ? byId.get(row.entry.id) : undefined;
  unsaved = unsaved.map((row) => successor(row) ?? row);
  const stored = await withDatabase(async (database) => {
    const { store, done } = database.transaction(ROWS, "readwrite");
    const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const puts = rows.map(successor).map((row, index) => row && store.put(row, keys[index]));
    await Promise.all([done, ...puts]);
  });
  outsideChanges.set(outsideChanges.value + 1);
  otherTabs?.postMessage(null);
  return stored;
}

/** Adds the entries whose ids are new here, and tells whether the database took them. */
export async function mergeSave(incoming: Save): Promise<boolean> {
  const present = await loadSave();
  const rows = [...incoming].flatMap(([game, entries]) => {
    const ids = new Set(present.get(game)?.map((entry) => entry.id));
    return entries.filter((entry) => !ids.has(entry.id)).map((entry) => rowOf(game, entry));
  });
  const stored = await append(rows);
  outsideChanges.set(outsideChanges.value + 1);
  return stored;
}
