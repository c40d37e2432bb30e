// Reads an exported save file; docs/saves.md describes it.
import { messageOf } from "../errors.ts";
import { readText } from "../read-text.ts";
import { attempt } from "../tasks.ts";
import { fromBase64 } from "./base64.ts";
import { lengthOf } from "./batches.ts";
import {
  type Entry,
  entryFault,
  filesIn,
  isFormat,
  isRecord,
  mergeEntries,
  SAVE_VERSION,
  type Save,
} from "./entry.ts";
import { FILE_LIMITS, FORMAT } from "./file.ts";
import { idOf } from "./file-id.ts";

const MEGABYTE = 2 ** 20;
/** No game writes a hundredth of this. A module takes an entry in one piece, at each opening. */
const ENTRY_MEGABYTES = 16;
/** Each has a cache, and a line in the preview. */
const MOST_GAMES = 1000;

export interface SaveFile {
  save: Save;
  /** Those that its entries mention, by id. */
  files: Map<string, Blob>;
}

function parse(text: string): unknown {
  if (text === "") throw new Error("This file is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.includes("\0"))
      throw new Error("This file is not UTF-8 text, so it is not a Pentacade save.");
    if (!text.includes(FORMAT)) return null;
    throw new Error(`This save is damaged or cut short: ${messageOf(error)}`);
  }
}

function readEntries(game: string, entries: unknown, format: number): Entry[] {
  const name = `“${game.slice(0, 40)}”`;
  if (!Array.isArray(entries)) throw new Error(`This save is damaged: ${name} is not a list.`);
  const index = entries.findIndex((entry) => entryFault(entry, format));
  if (index >= 0) {
    const fault = entryFault(entries[index], format);
    throw new Error(`This save is damaged: entry ${index + 1} of ${name} ${fault}.`);
  }
  const huge = entries.findIndex((entry) => lengthOf(entry) > ENTRY_MEGABYTES * MEGABYTE);
  if (huge < 0) return mergeEntries(entries);
  throw new Error(
    `Entry ${huge + 1} of ${name} is larger than the ${ENTRY_MEGABYTES} MB that one may be.`,
  );
}

function unpack(id: string, text: unknown): Blob {
  const bytes = attempt(() => fromBase64(text as string));
  if (bytes && idOf(bytes) === id) return new Blob([bytes]);
  throw new Error(`This save is damaged: “${id}” is not the file that was exported.`);
}

function checkCounts(lists: readonly unknown[]): void {
  const count = lists.reduce(
    (sum: number, list) => sum + (Array.isArray(list) ? list.length : 0),
    0,
  );
  if (count > FILE_LIMITS.entries) {
    const most = FILE_LIMITS.entries.toLocaleString("en");
    throw new Error(`This file has more than the ${most} records that a save file may have.`);
  }
  if (lists.length > MOST_GAMES) {
    throw new Error(`This file has more than the ${MOST_GAMES} games that a save file may have.`);
  }
}

export function checkSize({ size }: Blob): void {
  if (size <= FILE_LIMITS.bytes) return;
  throw new Error(
    `This file is larger than the ${FILE_LIMITS.bytes / MEGABYTE} MB that a save file may be.`,
  );
}

/** Reads all of the file, or throws an error that tells the player what is wrong with it. */
export async function readSaveFile(blob: Blob): Promise<SaveFile> {
  checkSize(blob);
  const file = parse((await readText(blob)).trim());
  if (!isRecord(file) || file.format !== FORMAT) {
    throw new Error("This file is not a Pentacade save.");
  }
  if (typeof file.version === "number" && file.version > SAVE_VERSION) {
    throw new Error(`This save is from a newer Pentacade (format ${file.version}). Open it there.`);
  }
  const { version, games, files = {} } = file;
  if (!isFormat(version)) {
    throw new Error(`This save is damaged: its “version” is not from 1 to ${SAVE_VERSION}.`);
  }
  if (!isRecord(games)) throw new Error("This save is damaged: it has no “games”.");
  checkCounts(Object.values(games));
  const save = new Map(
    Object.entries(games).map(([id, list]) => [id, readEntries(id, list, version)]),
  );
  if (version === 1) return { save, files: new Map() };
  if (!isRecord(files)) throw new Error("This save is damaged: its “files” is not an object.");
  const ids = [...filesIn([...save.values()])].filter((id) => id in files);
  return { save, files: new Map(ids.map((id) => [id, unpack(id, files[id])])) };
}
