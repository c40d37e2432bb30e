// A file's id comes from its content, so equal files are stored once and damage shows.
// Saves hold these ids: the sum never changes. `crypto.subtle` is missing on plain http.
import { bytesOfFile } from "./entry.ts";

const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** What a player can add, so that the save is exported as one file. An import may bring more. */
export const MOST_FILES_MEGABYTES = 128;

function sumOf(bytes: Uint8Array, multiplier: number): string {
  let sum = multiplier;
  for (let at = 0; at < bytes.length; at++) {
    sum = Math.imul(sum ^ (bytes[at] ?? 0), multiplier);
    sum ^= sum >>> 15;
  }
  return (sum >>> 0).toString(16).padStart(8, "0");
}

export function idOf(bytes: Uint8Array): string {
  return `file-${MULTIPLIERS.map((multiplier) => sumOf(bytes, multiplier)).join("")}-${bytes.length}`;
}

/** Throws if `added` brings a file that takes the save's files past their limit. */
export function checkRoom(present: ReadonlySet<string>, added: ReadonlySet<string>): void {
  const all = new Set([...present, ...added]);
  const bytes = [...all].reduce((sum, id) => sum + bytesOfFile(id), 0);
  if (all.size > present.size && bytes > MOST_FILES_MEGABYTES * 2 ** 20) {
    throw new Error(
      `A save holds ${MOST_FILES_MEGABYTES} MB of pictures and models. Delete some first.`,
    );
  }
}
