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
