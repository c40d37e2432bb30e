// The parsers, the palette and fighter files: a second module, fetched when a tool needs it.
import { useLayoutEffect, useState } from "preact/hooks";
import toolsUrl from "../../../../build/wasm/tubbyverse-tools.wasm?url";
import { DataFiles } from "../../../../web/engine/data-files.ts";
import type { Machine } from "../../../../web/engine/machine.ts";
import { toolsOpener } from "../../../../web/engine/tools.ts";
import type { Character, CharacterSheet, ItemSheet } from "../messages.gen.ts";

export const MOST_TEXT_BYTES = 100_000;

export type Design = Pick<Character, "look" | "element" | "shape" | "finisher_shape">;

/** Its files are Base64, or empty. */
export interface FighterFile {
  character: Character;
  crest: string;
  model: string;
}

/** A reading that is too unsure to fill a field. `words` is its entry of `unplaced`. */
export interface Guess {
  field: string;
  value: string;
  words: string;
}

export type Reading<Sheet> = Sheet & { guesses: Guess[]; suggested_name: string };

const encoder = new TextEncoder();

export function checkLength(text: string): void {
  if (text.length > MOST_TEXT_BYTES || encoder.encode(text).length > MOST_TEXT_BYTES) {
    throw new Error("This text is too long: the limit is 100,000 bytes.");
  }
}

function creatorOf(machine: Machine) {
  const parse = (tool: string, text: string): unknown => {
    checkLength(text);
    return machine.callOwn(tool, {}, encoder.encode(text));
  };
  return {
    character: (text: string) => parse("character", text) as Reading<CharacterSheet>,
    item: (text: string) => parse("item", text) as Reading<ItemSheet>,
    design: (sheet: CharacterSheet) => machine.callOwn("design_sheet", sheet) as Design,
    palette: ({ width, height, data }: ImageData) =>
      machine.callOwn("palette", { width, height }, new Uint8Array(data)) as Character,
    swatches: (colours: readonly string[]) =>
      machine.callOwn(
        "swatches",
        colours.map((hex) => Number.parseInt(hex.slice(1), 16)),
      ) as Character,
    drawing({ width, height, data }: ImageData): ImageData | null {
      const argb = machine.callOwn("drawing", { width, height }, new Uint8Array(data)) as number[];
      const rgba = argb.flatMap((pixel) => [16, 8, 0, 24].map((shift) => (pixel >> shift) & 255));
      return argb.length > 0
        ? new ImageData(new Uint8ClampedArray(rgba), Math.sqrt(argb.length))
        : null;
    },
    readFighter: (json: string) =>
      machine.callOwn("fighter", {}, encoder.encode(json)) as FighterFile,
    writeFighter: (fighter: FighterFile) => machine.callOwn("write_fighter", fighter) as string,
  };
}

export type Creator = ReturnType<typeof creatorOf>;

const openTools = toolsOpener(toolsUrl, "The creator");

const data = new DataFiles(
  import.meta.glob<string>("../../../../build/wasm/data/tubbyverse/**", {
    eager: true,
    import: "default",
    query: "?url",
  }),
);

/** For pictures and files. Reading a text also takes the tagger's weights. */
export async function openCreator(): Promise<Omit<Creator, "character" | "item">> {
  return creatorOf(await openTools());
}

async function openReader(): Promise<Creator> {
  const machine = await openTools();
  await data.give(machine, "training/tagger.bin");
  return creatorOf(machine);
}

export interface Download {
  creator: Creator | null;
  failure: string;
  retry(): void;
}

export function useCreator(): Download {
  const [creator, setCreator] = useState<Creator | null>(null);
  const [failure, setFailure] = useState("");
  const retry = (): void => {
    setFailure("");
    openReader().then(setCreator, (error: Error) => setFailure(error.message));
  };
  useLayoutEffect(retry, []);
  return { creator, failure, retry };
}
