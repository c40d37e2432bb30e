// The exported save file; docs/saves.md describes it.
import { messageOf } from "../errors.ts";
import {
  type Entry,
  entryFault,
  formatOf,
  isFormat,
  isRecord,
  mergeEntries,
  SAVE_VERSION,
  type Save,
} from "./entry.ts";

const FORMAT = "pentacade-save";
const MAX_MEGABYTES = 256;

export interface SaveFile {
  save: Save;
  /** Base64, by id. */
  files: Record<string, unknown>;
}

export function writeSaveFile({ save, files }: SaveFile): string {
  const flat = [...save.values()].flat().every((entry) => formatOf(entry) === 1);
  const games = Object.fromEntries(save);
  const file = flat
    ? { format: FORMAT, version: 1, games }
    : { format: FORMAT, version: SAVE_VERSION, games, files };
  return `${JSON.stringify(file, null, 1)}\n`;
}

/** Editors on Windows may save UTF-16, whose ASCII opening shows its byte order. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This file is not UTF-8 or UTF-16 text, so it is not a Pentacade save.");
  }
}

function parse(text: string): unknown {
  if (text === "") throw new Error("This file is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) return null;
    throw new Error(`This save is damaged or cut short: ${messageOf(error)}`);
  }
}

function readEntries(game: string, entries: unknown, format: number): Entry[] {
  const name = `“${game.slice(0, 40)}”`;
  if (!Array.isArray(entries)) throw new Error(`This save is damaged: ${name} is not a list.`);
  const index = entries.findIndex((entry) => entryFault(entry, format));
  if (index < 0) return mergeEntries(entries);
  const fault = entryFault(entries[index], format);
  throw new Error(`This save is damaged: entry ${index + 1} of ${name} ${fault}.`);
}

/** Reads all of the file, or throws an error that tells the player what is wrong with it. */
export async function readSaveFile(blob: Blob): Promise<SaveFile> {
  if (blob.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`This file is larger than the ${MAX_MEGABYTES} MB that a save may be.`);
  }
  const file = parse(decode(new Uint8Array(await blob.arrayBuffer())).trim());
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
  const save = new Map(
    Object.entries(games).map(([id, list]) => [id, readEntries(id, list, version)]),
  );
  if (version === 1) return { save, files: {} };
  if (!isRecord(files)) throw new Error("This save is damaged: its “files” is not an object.");
  return { save, files };
}
