// Large saves for a page, and a count of the rows that it reads.
import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import type { Entry } from "../../web/saves/entry.ts";
import { idOf } from "../../web/saves/file-id.ts";
import { tempFolder } from "./machine";

const fixture = (game: string): Entry[] =>
  JSON.parse(readFileSync(`games/${game}/saves/version-2.json`, "utf8")).games[game];

/** A finished match as each game stores it. Mr. Dude's pays one coin. */
const RESULTS: Record<string, (number: number) => object> = {
  bedwars: () => ({ mode: "campaign", level: 1, stars: 1, gold: 1 }),
  dude: () => ({ coins: 1, xp: 24, mode: "hell", level: "easy", won: false, place: 4, players: 6 }),
  tubbyverse: () => ({ key: "aki", mode: "duel", level: "easy", won: true }),
  gladiator: (number) => ({ run: { ...(wonRun?.run as object), number } }),
  reversi: (number) => ({ ...wonGame, number }),
};
const [wonRun] = fixture("gladiator");
const [wonGame] = fixture("reversi");

export function resultsOf(game: string, count: number, first = 1): Entry[] {
  return Array.from({ length: count }, (_, index) => ({
    ...RESULTS[game]?.(first + index),
    id: `match:${(first + index).toString(36).padStart(6, "0")}-k1d8sm-77qpzc`,
    kind: "match",
  }));
}

/** Adds rows as the first release wrote them. The page may be any of the site's origin. */
export function storeAsFirstRelease(page: Page, game: string, entries: readonly Entry[]) {
  const version = game === "gladiator" || game === "reversi" ? 2 : 1;
  const rows = JSON.stringify(entries.map((entry) => ({ version, game, entry })));
  return page.evaluate(async (text) => {
    const opening = indexedDB.open("pentacade", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("entries", { autoIncrement: true });
    await new Promise((opened) => opening.addEventListener("success", opened));
    const writing = opening.result.transaction("entries", "readwrite");
    for (const row of JSON.parse(text)) writing.objectStore("entries").add(row);
    await new Promise((written) => writing.addEventListener("complete", written));
    opening.result.close();
  }, rows);
}

type Counted = Window & { rowsRead?: Record<string, number> };

/** Has every page count the rows that IndexedDB gives it, by game. */
export function countRowsRead(context: BrowserContext) {
  return context.addInitScript(() => {
    const note = (found: unknown): void => {
      const page: Counted = window;
      const rows = found instanceof IDBCursorWithValue ? [found.value] : [found].flat();
      page.rowsRead ??= {};
      for (const game of rows.map((row) => row?.game).filter(Boolean)) {
        page.rowsRead[game] = (page.rowsRead[game] ?? 0) + 1;
      }
    };
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      for (const name of ["get", "getAll", "openCursor"]) {
        const real = Reflect.get(prototype, name);
        Reflect.set(prototype, name, function (this: unknown, ...given: unknown[]) {
          const request: IDBRequest = real.apply(this, given);
          request.addEventListener("success", () => note(request.result));
          return request;
        });
      }
    }
  });
}

/** By game, since the page was loaded or this was last asked. */
export function takeRowsRead(page: Page): Promise<Record<string, number>> {
  return page.evaluate(() => {
    const counted: Counted = window;
    const rows = counted.rowsRead ?? {};
    counted.rowsRead = {};
    return rows;
  });
}

/** Settles once the page's account has its first `count` entries. */
export async function untilSynced(page: Page, server: string, count: number): Promise<void> {
  await page.waitForFunction(
    ([key, wanted]) => JSON.parse(localStorage.getItem(key) ?? "{}").marks?.dude?.count >= wanted,
    [`pentacade.account.${server}`, count] as const,
    { timeout: 200_000, polling: 50 },
  );
}

function writeSave(write: (put: (text: string) => number) => void): string {
  const path = join(tempFolder(), "save.json");
  const file = openSync(path, "w");
  write((text) => writeSync(file, text));
  closeSync(file);
  return path;
}

/** The path of a save of about this size, all of it one game's results. */
export function saveOfResults(game: string, megabytes: number): string {
  return writeSave((put) => {
    let bytes = put(`{"format":"pentacade-save","version":2,"games":{"${game}":[`);
    for (let first = 1; bytes < megabytes * 2 ** 20; first += 100) {
      const list = JSON.stringify(resultsOf(game, 100, first)).slice(1, -1);
      bytes += put(first > 1 ? `,${list}` : list);
    }
    put("]}}");
  });
}

/** The path of a save of about this size, nearly all of it 20 fighters' models. */
export function saveOfModels(megabytes: number): string {
  const made = fixture("tubbyverse").find(({ kind }) => kind === "character");
  const outputLength = Math.floor((megabytes * 2 ** 20 * 0.75) / 20);
  // Noise, which no storage can compress.
  const models = Array.from({ length: 20 }, (_, index) =>
    createHash("shake128", { outputLength }).update(`${index}`).digest(),
  );
  const ids = models.map((model) => idOf(Uint8Array.from(model)));
  const tubbyverse = ids.map((model, index) => ({
    ...made,
    id: `character:own-${index}`,
    key: `own-${index}`,
    character: { ...(made?.character as object), crest: "", model },
  }));
  return writeSave((put) => {
    put(`{"format":"pentacade-save","version":2,"games":${JSON.stringify({ tubbyverse })}`);
    for (const [index, model] of models.entries()) {
      put(`${index > 0 ? "," : ',"files":{'}"${ids[index]}":"${model.toString("base64")}"`);
    }
    put("}}");
  });
}
