// A fighter in the making: what text, a picture or a saved fighter gives, under what was set by hand.
import type { Alignment, Character, CharacterSheet, Element, Look } from "../messages.gen.ts";
import { WearValues } from "../messages.gen.ts";
import type { Creator, Design } from "./creator.ts";
import { type Corrections, withEdits } from "./edits.ts";
import type { Prompted } from "./prompt.tsx";

export type Shapes = Pick<Design, "shape" | "finisher_shape">;

export interface FighterDraft extends Prompted, Corrections {
  /** Set by a save that storage refused, so that the next try makes no second fighter. */
  key: string;
  /** For when neither the text nor an edit gives one. */
  type: Alignment;
  /** What a picture gave. */
  base: Character | null;
  /** For a photographed drawing: the reading that is not in use, with its crest. */
  other: { base: Character; crest: string; cleaned: boolean } | null;
  look: Partial<Look>;
  /** The element and the files, where they were chosen. */
  chosen: { element?: Element; crest?: string; model?: string };
  /** Null hands a shape that a saved fighter had of its own back to the words. */
  shapes: Partial<Shapes>;
  /** The sheet's words shape all of a fighter that came with a look of its own. */
  reshaped: boolean;
  /** The name that a model's file gave. Until it is typed over, the next file replaces it. */
  fileName: string;
}

export const BLANK_FIGHTER: FighterDraft = {
  key: "",
  text: "",
  type: "neutral",
  base: null,
  other: null,
  aside: null,
  edits: {},
  placed: [],
  look: {},
  chosen: {},
  shapes: {},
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

/** A look of the fighter's own, changed only where the edits change what the words give. */
function following(
  creator: Creator,
  base: Character,
  sheet: CharacterSheet,
): Pick<Design, "look" | "element"> {
  // A name picks the colours that no word gives, and a new one is no reason to change them.
  const { name } = base.sheet;
  const before = creator.design(base.sheet);
  const after = creator.design({ ...sheet, name });
  const parts = Object.keys(after.look) as (keyof Look)[];
  const changed = parts.filter((part) => after.look[part] !== before.look[part]);
  const worn = WearValues.filter((wear) => {
    const now = after.look.worn.includes(wear);
    return now === before.look.worn.includes(wear) ? base.look.worn.includes(wear) : now;
  });
  const look = Object.fromEntries(changed.map((part) => [part, after.look[part]]));
  // The fighter's element may differ from what its old skill said, and a new skill still decides.
  const powers = sheet.powers.slice(0, 1);
  const renamed = powers[0] !== base.sheet.powers[0];
  const named = renamed && creator.design({ ...BLANK_SHEET, powers }).element !== "spirit";
  return {
    look: { ...base.look, ...look, worn },
    element: named || after.element !== before.element ? after.element : base.element,
  };
}

/** The shapes that stand whatever the words say: a saved fighter's own, under the draft's. */
function pinnedShapes(creator: Creator, base: Character | null, draft: FighterDraft): Shapes {
  const worded = base?.shape || base?.finisher_shape ? creator.design(base.sheet) : null;
  const own = (cast: keyof Shapes) => (worded?.[cast] !== base?.[cast] && base?.[cast]) || null;
  return { shape: own("shape"), finisher_shape: own("finisher_shape"), ...draft.shapes };
}

export interface Composed {
  character: Character;
  pinned: Shapes;
  /** What the sheet gives. Where that is null the powers decide. */
  worded: Shapes;
}

export function compose(
  creator: Creator,
  read: CharacterSheet,
  base: Character | null,
  draft: FighterDraft,
  suggestedName: string,
): Composed {
  const edited = withEdits(read, draft.edits);
  const sheet = { ...edited, name: edited.name || suggestedName, type: edited.type || draft.type };
  const worded = creator.design(sheet);
  const { look, element } = base && !draft.reshaped ? following(creator, base, sheet) : worded;
  const pinned = pinnedShapes(creator, base, draft);
  const character = {
    swatches: [],
    crest: "",
    model: "",
    ...base,
    sheet,
    look: { ...look, ...draft.look },
    element,
    shape: pinned.shape ?? worded.shape,
    finisher_shape: pinned.finisher_shape ?? worded.finisher_shape,
    ...draft.chosen,
  };
  return { character, pinned, worded };
}
