// A fighter in the making: what text, a picture or a saved fighter gives, under what was set by hand.
import type { Alignment, Character, CharacterSheet, Element, Look } from "../messages.gen.ts";
import type { Creator } from "./creator.ts";
import { type Edits, withEdits } from "./edits.ts";

export interface FighterDraft {
  /** Set by a save that storage refused, so that the next try makes no second fighter. */
  key: string;
  text: string;
  /** For when neither the text nor an edit gives one. */
  type: Alignment;
  /** What a picture gave. */
  base: Character | null;
  edits: Edits;
  look: Partial<Look>;
  /** The element and the files, where they were chosen. */
  chosen: { element?: Element; crest?: string; model?: string };
  /** The sheet's words shape a fighter that came with a look of its own. */
  reshaped: boolean;
  /** The name that a model's file gave. Until it is typed over, the next file replaces it. */
  fileName: string;
}

export const BLANK_FIGHTER: FighterDraft = {
  key: "",
  text: "",
  type: "neutral",
  base: null,
  edits: {},
  look: {},
  chosen: {},
  reshaped: false,
  fileName: "",
};

export const BLANK_SHEET: CharacterSheet = {
  name: "",
  full_name: "",
  species: "",
  gender: "",
  age: "",
  height: "",
  occupation: "",
  type: "",
  archetype: "",
  powers: [],
  goals: [],
  lore: "",
  appearance: "",
  aliases: [],
  romantic_interests: [],
  allies: [],
  enemies: [],
  crimes: [],
  unplaced: [],
};

/** With `names`, a fighter that has no name takes the file's. */
export function withModel(
  { chosen, edits, fileName }: FighterDraft,
  model: string,
  file: File,
  names: boolean,
): Partial<FighterDraft> {
  const change = { chosen: { ...chosen, model } };
  if (edits.name ? edits.name !== fileName : !names) return change;
  const name = file.name.replace(/\.\w+$/, "").replace(/[-_]+/g, " ");
  return { ...change, edits: { ...edits, name }, fileName: name };
}

export function compose(
  creator: Creator,
  read: CharacterSheet,
  base: Character | null,
  draft: FighterDraft,
): Character {
  const edited = withEdits(read, draft.edits);
  const sheet = { ...edited, type: edited.type || draft.type };
  const { look, element } = base && !draft.reshaped ? base : creator.design(sheet);
  return {
    swatches: [],
    crest: "",
    model: "",
    ...base,
    sheet,
    look: { ...look, ...draft.look },
    element,
    ...draft.chosen,
  };
}
