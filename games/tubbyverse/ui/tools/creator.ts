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

export class Creator {
  constructor(private readonly machine: Machine) {}

  character(text: string): CharacterSheet {
    return this.parse("character", text) as CharacterSheet;
  }

  item(text: string): ItemSheet {
    return this.parse("item", text) as ItemSheet;
  }

  design(sheet: CharacterSheet): Design {
    return this.machine.callOwn("design", sheet) as Design;
  }

  palette({ width, height, data }: ImageData): Character {
    return this.machine.callOwn("palette", { width, height }, new Uint8Array(data)) as Character;
  }

  readFighter(json: string): FighterFile {
    return this.machine.callOwn("fighter", {}, new TextEncoder().encode(json)) as FighterFile;
  }

  writeFighter(fighter: FighterFile): string {
    return this.machine.callOwn("write_fighter", fighter) as string;
  }

  private parse(tool: string, text: string): unknown {
    checkLength(text);
    return this.machine.callOwn(tool, {}, encoder.encode(text));
  }
}

const openTools = toolsOpener(toolsUrl, "The creator");

export async function openCreator(): Promise<Creator> {
  return new Creator(await openTools());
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
