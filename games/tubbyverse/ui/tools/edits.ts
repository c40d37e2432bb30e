// Hand edits, which lie over what a parser read. They are kept as typed, by field.
import type { Guess } from "./creator.ts";

export type Edits = Readonly<Record<string, string>>;

/** A list shows an item to a line. */
export function asText(value: unknown): string {
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}

export const PROSE = ["lore", "appearance"];

/** A list or a piece of prose takes the words after what it has. Any other field is replaced. */
function extended(sheet: object, held: string, { field, value }: Guess): string {
  const list = Array.isArray(sheet[field as keyof object]);
  if (held.trim() === "" || !(list || PROSE.includes(field))) return value;
  return `${held.trimEnd()}${list || /[.!?]$/.test(held) ? "\n" : ", "}${value}`;
}

/** What corrects a reading: fields as typed, and words that were given a field. */
export interface Corrections {
  edits: Edits;
  placed: readonly Guess[];
}

export function place(sheet: object, { edits, placed }: Corrections, guess: Guess): Corrections {
  const { [guess.field]: typed, unplaced } = edits;
  const left = unplaced?.split("\n").filter((line) => line.trim() !== guess.words);
  return {
    placed: [...placed, guess],
    edits: {
      ...edits,
      ...(typed !== undefined && { [guess.field]: extended(sheet, typed, guess) }),
      ...(left && { unplaced: left.join("\n") }),
    },
  };
}

/** Placed words count for as long as the prompt has them, so their fields go on following it. */
export function withPlaced<T extends { unplaced: readonly string[] }>(
  read: T,
  placed: readonly Guess[],
  prompt: string | null,
): T {
  let sheet = read;
  for (const guess of placed) {
    const { field, value, words } = guess;
    if (prompt !== null && !read.unplaced.includes(words) && !prompt.includes(words)) continue;
    const held = asText(sheet[field as keyof T]);
    const unplaced = sheet.unplaced.filter((other) => other !== words);
    const text = held.split("\n").includes(value) ? held : extended(sheet, held, guess);
    sheet = withEdits({ ...sheet, unplaced }, { [field]: text });
  }
  return sheet;
}

export function withEdits<T extends object>(read: T, edits: Edits): T {
  const fields = Object.entries(read).map(([name, value]) => {
    if (edits[name] === undefined) return [name, value];
    const text = String(edits[name]);
    const items = text.split("\n").map((line) => line.trim());
    return [name, Array.isArray(value) ? items.filter(Boolean) : text.trim()];
  });
  return Object.fromEntries(fields) as T;
}
