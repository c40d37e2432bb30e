// The save's rows in IndexedDB. A row's key is its game and a serial number, so a game reads only
// its own rows, and after that only those past the last it has.
import { type IDBPDatabase, openDB, unwrap } from "idb";
import { type Entry, entryFault, isFormat, isRecord, SAVE_VERSION } from "./entry.ts";

const DATABASE = "pentacade";
const DATABASE_VERSION = 1;
const ROWS = "entries";
/** Rows read or written between two turns of the page. */
const PAGE_ROWS = 500;

/**
 * The first release keyed rows by a number alone. Such a row is filed under its game when it is
 * found. Until storage has room for that, its serial is this much more than its key.
 */
export const UNFILED = 2 ** 50;

export type Database = IDBPDatabase;

export interface Row {
  version: number;
  game: string;
  entry: Entry;
}

export function isRow(row: unknown): row is Row {
  return (
    isRecord(row) &&
    isFormat(row.version) &&
    typeof row.game === "string" &&
    entryFault(row.entry, row.version) === null
  );
}

export function isNewer(row: unknown): boolean {
  return isRecord(row) && typeof row.version === "number" && row.version > SAVE_VERSION;
}

export const rowOf = (game: string, entry: Entry): Row => ({
  version: SAVE_VERSION,
  game,
  entry,
});

const keyOf = (game: string, serial: number): IDBValidKey =>
  serial > UNFILED ? serial - UNFILED : [game, serial];

const serialOf = (key: unknown): number => (key as [string, number] | undefined)?.[1] ?? 0;

const rangeOf = (game: string): IDBKeyRange => IDBKeyRange.bound([game, 0], [game, Infinity]);

export function connect(onCreated: () => void): Promise<Database> {
  return openDB(DATABASE, DATABASE_VERSION, {
    upgrade(created) {
      created.createObjectStore(ROWS, { autoIncrement: true });
      onCreated();
    },
  });
}

async function eachRow(
  database: Database,
  after: IDBValidKey,
  upTo: IDBValidKey,
  take: (row: unknown, key: IDBValidKey) => void,
): Promise<void> {
  for (let last = after, full = true; full; ) {
    const { store } = database.transaction(ROWS);
    const range = IDBKeyRange.bound(last, upTo, true);
    const [rows, keys] = await Promise.all([
      store.getAll(range, PAGE_ROWS),
      store.getAllKeys(range, PAGE_ROWS),
    ]);
    for (const [index, key] of keys.entries()) {
      take(rows[index], key);
      last = key;
    }
    full = keys.length === PAGE_ROWS;
  }
}

export function eachRowOf(
  database: Database,
  game: string,
  after: number,
  take: (row: unknown, serial: number) => void,
): Promise<void> {
  return eachRow(database, [game, after], [game, Infinity], (row, key) => take(row, serialOf(key)));
}

/** Numbers sort before lists, and lists that start with text before those that start with a list. */
export function everyRow(database: Database, take: (row: unknown) => void): Promise<void> {
  return eachRow(database, -Infinity, [[]], take);
}

/** Undefined for a row that is gone. */
export function rowsAt(database: Database, game: string, serials: number[]): Promise<unknown[]> {
  const { store } = database.transaction(ROWS);
  return Promise.all(serials.map((serial) => store.get(keyOf(game, serial))));
}

export const countRows = (database: Database): Promise<number> => database.count(ROWS);

/** How many rows a game has, and the last of them. */
export async function glanceAt(database: Database, game: string): Promise<[number, unknown]> {
  const { store } = database.transaction(ROWS);
  const [count, last] = await Promise.all([
    store.count(rangeOf(game)),
    store.openCursor(rangeOf(game), "prev"),
  ]);
  return [count, last?.value];
}

export async function storedGames(database: Database): Promise<string[]> {
  const games: string[] = [];
  for (let after: IDBValidKey = [""]; ; after = [games.at(-1) ?? "", Infinity]) {
    const key: unknown = await database.getKey(ROWS, IDBKeyRange.bound(after, [[]], true));
    if (!Array.isArray(key) || typeof key[0] !== "string") return games;
    games.push(key[0]);
  }
}

/** One transaction, which stores all that is done with it or nothing. */
export class Writing {
  private readonly transaction;

  constructor(database: Database) {
    this.transaction = database.transaction(ROWS, "readwrite");
    this.transaction.done.catch(() => {});
  }

  /** That of the game's last row, or 0. */
  async lastSerial(game: string): Promise<number> {
    return serialOf((await this.transaction.store.openKeyCursor(rangeOf(game), "prev"))?.key);
  }

  /** `onAdded` may throw, to add nothing. */
  async append(
    game: string,
    entries: readonly Entry[],
    first: number,
    onAdded?: (count: number) => void,
  ): Promise<void> {
    const { store } = this.transaction;
    for (const [index, entry] of entries.entries()) {
      const key = [game, first + index];
      // Only a page's last row is waited for. A promise for each would double the cost.
      if ((index + 1) % PAGE_ROWS > 0) unwrap(store).add(rowOf(game, entry), key);
      else await store.add(rowOf(game, entry), key).then(() => onAdded?.(PAGE_ROWS));
    }
  }

  rowAt(game: string, serial: number): Promise<unknown> {
    return this.transaction.store.get(keyOf(game, serial));
  }

  /** Without an entry, the row is deleted. */
  change(game: string, serial: number, entry?: Entry): void {
    const store = unwrap(this.transaction.store);
    if (entry) store.put(rowOf(game, entry), keyOf(game, serial));
    else store.delete(keyOf(game, serial));
  }

  /** A page of the rows that have a number for a key, as serials. */
  async unfiled(after: number): Promise<[number, unknown][]> {
    const { store } = this.transaction;
    const range = IDBKeyRange.bound(after - UNFILED, Infinity, true);
    const keys = await store.getAllKeys(range, 10 * PAGE_ROWS);
    const rows = await store.getAll(range, 10 * PAGE_ROWS);
    return keys.map((key, index) => [UNFILED + Number(key), rows[index]]);
  }

  /** Deletes a page that `unfiled` gave, but for the rows that this release cannot read. */
  removeReadable(page: readonly [number, unknown][]): void {
    // One request for each stretch of them, since requests are most of the cost.
    let first: number | undefined;
    for (const [index, [serial, row]] of page.entries()) {
      if (!isRow(row)) continue;
      first ??= serial;
      if (isRow(page[index + 1]?.[1])) continue;
      unwrap(this.transaction.store).delete(IDBKeyRange.bound(first - UNFILED, serial - UNFILED));
      first = undefined;
    }
  }

  async run<Result>(job: () => Promise<Result> | Result): Promise<Result> {
    try {
      const result = await job();
      await this.transaction.done;
      return result;
    } catch (error) {
      // The browser's own cause, such as the quota, and not that of a request that it cut short.
      if (this.transaction.error) throw this.transaction.error;
      this.transaction.abort();
      throw error;
    }
  }
}

export async function hasUnfiled(database: Database, after: number): Promise<boolean> {
  const range = IDBKeyRange.bound(after - UNFILED, Infinity, true);
  return (await database.getKey(ROWS, range)) !== undefined;
}
