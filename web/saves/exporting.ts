// Exporting the save as a file, or as several if one could not be imported again.

import { offerDownload } from "../download.ts";
import { toBase64File } from "./base64.ts";
import { cacheOf, entryCaches, withDatabase } from "./database.ts";
import type { Save } from "./entry.ts";
import { FILE_LIMITS, writeSaveFiles } from "./file.ts";
import { readFile } from "./files.ts";
import { backups } from "./lasting.ts";
import { storedGames } from "./rows.ts";
import { countEntries, readCache } from "./store.ts";
import { asTransfer } from "./watching.ts";

/** Every game's entries. */
async function loadSave(): Promise<Save> {
  for (const game of (await withDatabase(storedGames)) ?? []) cacheOf(game);
  const save: Save = new Map();
  for (const game of entryCaches.keys()) {
    const { entries } = await readCache(game);
    if (entries.length > 0) save.set(game, [...entries]);
  }
  return save;
}

/** Returns what the player should know of it, or nothing. */
export async function exportFiles(): Promise<string> {
  const lost = new Set<string>();
  // A file that cannot be read is left out, so that the rest can still be exported.
  const textOf = async (id: string): Promise<Blob | null> => {
    const file = await readFile(id).catch(() => void lost.add(id));
    return file ? toBase64File(file) : null;
  };
  const files = await asTransfer("Exporting…", async (watch) =>
    writeSaveFiles(await loadSave(), textOf, watch),
  );
  const name = `pentacade-save-${new Date().toISOString().slice(0, 10)}`;
  for (const [index, file] of files.entries()) {
    const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : "";
    offerDownload(`${name}${part}.json`, file);
  }
  backups.change({ entries: await countEntries() });
  return [
    files.length > 1 &&
      `Exported as ${files.length} files, each under ${FILE_LIMITS.bytes >> 20} MB. Keep and import them all.`,
    lost.size > 0 && `Exported without ${lost.size} of its files, which could not be read.`,
  ]
    .filter(Boolean)
    .join(" ");
}
