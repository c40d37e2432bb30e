// The exported save file; docs/saves.md describes it.
import { messageOf } from "../errors.ts";
import {
  type Entry,
  entryFault,
  isEntry,
  isRecord,
  mergeEntries,
  SAVE_VERSION,
  type Save,
} from "./entry.ts";

const FORMAT = "pentacade-save";
const MAX_MEGABYTES = 16;

export function writeSaveFile(save: Save): string {
  const file = { format: FORMAT, version: SAVE_VERSION, games: Object.fromEntries(save) };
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

function readEntries(game: string, entries: unknown): Entry[] {
  const name = `“${game.slice(0, 40)}”`;
  if (!Array.isArray(entries)) throw new Error(`This save is damaged: ${name} is not a list.`);
  if (entries.every(isEntry)) return mergeEntries(entries);
  const index = entries.findIndex((entry) => !isEntry(entry));
  const fault = entryFault(entries[index]);
  throw new Error(`This save is damaged: entry ${index + 1} of ${name} ${fault}.`);
}

/** Reads all of the file, or throws an error that tells the player what is wrong with it. */
export async function readSaveFile(blob: Blob): Promise<Save> {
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
  if (file.version !== SAVE_VERSION) {
    throw new Error(`This save is damaged: its “version” is not the number ${SAVE_VERSION}.`);
  }
  if (!isRecord(file.games)) throw new Error("This save is damaged: it has no “games”.");
  return new Map(Object.entries(file.games).map(([id, list]) => [id, readEntries(id, list)]));
}
