// A fighter as a file, with its crest and its model.

import { offerDownload } from "../../../../web/download.ts";
import { readText } from "../../../../web/read-text.ts";
import { fromBase64, toBase64 } from "../../../../web/saves/base64.ts";
import { readFile } from "../../../../web/saves/files.ts";
import type { Character } from "../messages.gen.ts";
import type { View } from "../supplies.ts";
import { attachModel, attachPicture } from "./attachments.ts";
import { openCreator } from "./creator.ts";

export const FIGHTER_MEGABYTES = 48;

async function packed(character: Character, kind: "crest" | "model"): Promise<string> {
  if (!character[kind]) return "";
  const file = await readFile(character[kind]).catch(() => {
    throw new Error(`Its ${kind} is no longer in this browser's storage. Remove it under Edit.`);
  });
  return toBase64(file);
}

export async function exportFighter(character: Character): Promise<void> {
  const [crest, model] = [await packed(character, "crest"), await packed(character, "model")];
  const text = (await openCreator()).writeFighter({ character, crest, model });
  const words = character.sheet.name.slice(0, 40).match(/[\p{L}\p{N}]+/gu) ?? [];
  offerDownload(`${[...words, "fighter"].join("-").toLowerCase()}.json`, text);
}

/** Its picture and model are checked as chosen ones are. */
export async function readFighter(view: View, file: Blob): Promise<Character> {
  if (file.size > FIGHTER_MEGABYTES * 2 ** 20) {
    throw new Error(`This file is larger than the ${FIGHTER_MEGABYTES} MB that a fighter may be.`);
  }
  const json = await readText(file);
  if (json.startsWith("glTF")) {
    throw new Error("This is a model, not a fighter file. Choose it under “From a model”.");
  }
  const { character, crest, model } = (await openCreator()).readFighter(json);
  const unpacked = (text: string): Blob => new Blob([fromBase64(text)]);
  return {
    ...character,
    crest: crest && (await attachPicture(unpacked(crest))).crest,
    model: model && (await attachModel(view, unpacked(model))).model,
  };
}
