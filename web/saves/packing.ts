// Files as Base64 text, for the files that players export and import.
import { filesIn, type Save } from "./entry.ts";
import { checkRoom, idOf } from "./file-id.ts";
import { holdFile, readFile, storeFile } from "./files.ts";
import { loadSave } from "./store.ts";

/** A multiple of three, so that the pieces' Base64 can be joined. */
const PIECE_BYTES = 3 * 2 ** 12;

export async function toBase64(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES)));
  }
  return text;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** Leaves out a file that cannot be read, so that the rest can still be exported. */
export async function packFiles(ids: Iterable<string>): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const id of ids) {
    const file = await readFile(id).catch(() => null);
    if (file) files[id] = await toBase64(file);
  }
  return files;
}

function unpack(id: string, text: unknown): Blob {
  try {
    const bytes = fromBase64(text as string);
    if (idOf(bytes) === id) return new Blob([bytes]);
  } catch {
    // It is not Base64.
  }
  throw new Error(`This save is damaged: “${id}” is not the file that was exported.`);
}

/** Takes in the files that `save` mentions, all or none. */
export async function unpackFiles(save: Save, files: Record<string, unknown>): Promise<void> {
  const present = filesIn([...(await loadSave())]);
  const ids = [...filesIn([...save])].filter((id) => id in files);
  checkRoom(present, new Set(ids));
  for (const [id, file] of ids.map((id) => [id, unpack(id, files[id])] as const)) {
    holdFile(id, file);
    // No new entry may come to store it: this mends a file that the browser has lost.
    if (present.has(id)) await storeFile(id).catch(() => {});
  }
}
