// The parsers, the palette and fighter files: a second module, fetched when a tool needs it.
import { useLayoutEffect, useState } from "preact/hooks";
import toolsUrl from "../../../../build/wasm/tubbyverse-tools.wasm?url";
import type { Machine } from "../../../../web/engine/machine.ts";
import { toolsOpener } from "../../../../web/engine/tools.ts";
import type { Character, CharacterSheet, ItemSheet } from "../messages.gen.ts";

export const MOST_TEXT_BYTES = 100_000;

export type Design = Pick<Character, "look" | "element">;

/** Its files are Base64, or empty. */
export interface FighterFile {
  character: Character;
  crest: string;
  model: string;
}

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
    character: (text: string) => parse("character", text) as CharacterSheet,
    item: (text: string) => parse("item", text) as ItemSheet,
    design: (sheet: CharacterSheet) => machine.callOwn("design", sheet) as Design,
    palette: ({ width, height, data }: ImageData) =>
      machine.callOwn("palette", { width, height }, new Uint8Array(data)) as Character,
    readFighter: (json: string) =>
      machine.callOwn("fighter", {}, encoder.encode(json)) as FighterFile,
    writeFighter: (fighter: FighterFile) => machine.callOwn("write_fighter", fighter) as string,
  };
}

export type Creator = ReturnType<typeof creatorOf>;

const openTools = toolsOpener(toolsUrl, "The creator");

export async function openCreator(): Promise<Creator> {
  return creatorOf(await openTools());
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
    openCreator().then(setCreator, (error: Error) => setFailure(error.message));
  };
  useLayoutEffect(retry, []);
  return { creator, failure, retry };
}
