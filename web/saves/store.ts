// Progress in IndexedDB, as a log that is only ever added to. No tab can overwrite what another
// earned, and a row that this release cannot read stays where it is.
import { type IDBPDatabase, openDB } from "idb";
import { Signal } from "../signal.ts";
import { type Entry, isEntry, isRecord, mergeEntries, SAVE_VERSION, type Save } from "./entry.ts";

const DATABASE = "pentacade";
const DATABASE_VERSION = 1;
const ROWS = "entries";

interface Row {
  version: typeof SAVE_VERSION;
  game: string;
  entry: Entry;
}

export type SaveTrouble = "unavailable" | "full" | "newer_database" | "newer_rows" | "damaged_rows";

/** The latest thing that the player should know about their save. */
export const saveTrouble = new Signal<SaveTrouble | null>(null);
/** Counts changes made by an import or by another tab. */
export const outsideChanges = new Signal(0);

/** The rows last read, which stand in while the database cannot be reached. */
let known: Row[] = [];
/** Rows that the database refused. They count in this tab and go with the next write. */
let unsaved: Row[] = [];
let askedToPersist = false;

const otherTabs = typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(DATABASE);
otherTabs?.addEventListener("message", () => outsideChanges.set(outsideChanges.value + 1));

function isRow(row: unknown): row is Row {
  return (
    isRecord(row) &&
    row.version === SAVE_VERSION &&
    typeof row.game === "string" &&
    isEntry(row.entry)
  );
}

function isNewer(row: unknown): boolean {
  return isRecord(row) && typeof row.version === "number" && row.version > SAVE_VERSION;
}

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
    const name = error instanceof Error ? error.name : "";
    if (name === "VersionError") saveTrouble.set("newer_database");
    else saveTrouble.set(name === "QuotaExceededError" ? "full" : "unavailable");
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

function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Writes the rows, all or none, and tells whether they reached the database. */
async function append(rows: readonly Row[]): Promise<boolean> {
  unsaved = [...unsaved, ...rows];
  const batch = new Set(unsaved);
  const stored = await withDatabase(async (database) => {
    const { store, done } = database.transaction(ROWS, "readwrite");
    await Promise.all([done, ...[...batch].map((row) => store.add(row))]);
  });
  if (!stored) return false;
  known = [...known, ...batch];
  unsaved = unsaved.filter((row) => !batch.has(row));
  askToPersist();
  otherTabs?.postMessage(null);
  return true;
}

export function storeEntry(game: string, entry: Entry): Promise<boolean> {
  return append([{ version: SAVE_VERSION, game, entry }]);
}

/** Adds the entries whose ids are new here. */
export async function mergeSave(incoming: Save): Promise<{ added: number; stored: boolean }> {
  const present = await loadSave();
  const rows = [...incoming].flatMap(([game, entries]) => {
    const ids = new Set(present.get(game)?.map((entry) => entry.id));
    const fresh = entries.filter((entry) => !ids.has(entry.id));
    return fresh.map((entry): Row => ({ version: SAVE_VERSION, game, entry }));
  });
  const stored = rows.length === 0 || (await append(rows));
  outsideChanges.set(outsideChanges.value + 1);
  return { added: rows.length, stored };
}
