// An item in the making: its prompt, and what was understood of it.
import { messageOf } from "../../../../web/errors.ts";
import type { ItemSheet, ItemType } from "../messages.gen.ts";
import { ItemTypeValues, StatValues } from "../messages.gen.ts";
import type { Creator, Reading } from "./creator.ts";
import { asText, type Corrections, type Edits, place, withEdits } from "./edits.ts";
import { ITEM_EXAMPLES } from "./examples.ts";
import { Field, optionsOf, SelectField, worded } from "./fields.tsx";
import { Prompt, type Prompted } from "./prompt.tsx";
import { SheetForm } from "./sheet-form.tsx";
import { Leftovers, Understood } from "./understood.tsx";

const FIELDS = ["name", "powers", "skills", "abilities", "lore", "unplaced"] as const;
const UNITS = optionsOf(["points", "percent"]);

export interface ItemDraft extends Prompted, Corrections {
  /** Set by a save that storage refused, so that the next try makes no second item. */
  key: string;
  /** Empty leaves it to the text. */
  type: ItemType | "";
}

export const BLANK_ITEM: ItemDraft = {
  key: "",
  text: "",
  aside: null,
  type: "",
  edits: {},
  placed: [],
};

const NOTHING: Reading<ItemSheet> = {
  name: "",
  type: "item",
  lore: "",
  powers: [],
  skills: [],
  abilities: [],
  stat: "healing",
  amount: null,
  percent: false,
  unplaced: [],
  guesses: [],
  suggested_name: "",
};

/** A chosen type also bears on which bonus the words suggest. */
export function readItem(
  creator: Creator | null,
  { text, type }: ItemDraft,
): { read: Reading<ItemSheet>; fault: string } {
  try {
    const read = creator && text.trim() ? creator.item(text) : NOTHING;
    if (!creator || !type || type === read.type) return { read, fault: "" };
    return {
      read: { ...read, type, stat: creator.item(`Type: ${type}\n${text}`).stat },
      fault: "",
    };
  } catch (error) {
    return { read: NOTHING, fault: messageOf(error) };
  }
}

export function composeItem(
  read: ItemSheet,
  { type, edits }: ItemDraft,
  suggestedName: string,
): ItemSheet {
  const item = withEdits(read, edits);
  const amount = Number.parseFloat(asText(item.amount));
  return {
    ...item,
    name: item.name || suggestedName,
    type: type || item.type,
    amount: Number.isFinite(amount) ? amount : null,
    percent: edits.unit ? edits.unit === "percent" : read.percent,
  };
}

/** The later word stands: a prompt that gives another bonus ends the one that was set by hand. */
function editsAfter(edits: Edits, before: ItemSheet, after: ItemSheet): Edits {
  const { stat, amount, unit, ...rest } = edits;
  const same =
    before.stat === after.stat &&
    before.amount === after.amount &&
    before.percent === after.percent;
  return same ? edits : rest;
}

interface ItemFormProps {
  creator: Creator | null;
  draft: ItemDraft;
  /** What the prompt gave. A saved item has no prompt. */
  parsed: ReturnType<typeof readItem> | null;
  /** Before the edits, and after them. */
  read: ItemSheet;
  item: ItemSheet;
  bonus: string;
  onChange(change: Partial<ItemDraft>): void;
}

export function ItemForm({ creator, draft, parsed, read, item, bonus, onChange }: ItemFormProps) {
  const { edits } = draft;
  const edit = (change: Edits): void => onChange({ edits: { ...edits, ...change } });
  const note = (name: string): string => (name in edits ? "by hand" : "");
  const suggestion = parsed?.read.suggested_name;
  const suggested = !!suggestion && !(edits.name ?? read.name).trim();
  const byHand = note("amount") || note("stat") || note("unit");
  const { powers, skills, abilities, lore } = item;
  return (
    <>
      {parsed && (
        <Prompt
          draft={draft}
          placeholder="Describe a weapon, a charm, armour or a snack."
          examples={ITEM_EXAMPLES}
          onChange={(prompt) => {
            const after = readItem(creator, { ...draft, ...prompt }).read;
            onChange({ ...prompt, edits: editsAfter(edits, parsed.read, after) });
          }}
        />
      )}
      {parsed?.fault && <p class="tv-tool-warning">{parsed.fault}</p>}
      {(item.name || byHand || draft.type) && (
        <Understood
          name={item.name}
          suggested={suggested}
          facts={{
            [draft.type ? "type, by hand" : "type"]: worded(item.type),
            [byHand ? "bonus, by hand" : "bonus"]: bonus,
            powers,
            skills,
            abilities,
            lore,
          }}
        />
      )}
      <Leftovers
        unplaced={item.unplaced}
        guesses={parsed?.read.guesses ?? []}
        fields={FIELDS.filter((field) => field !== "unplaced")}
        onPlace={(guess) => onChange(place(read, draft, guess))}
      />
      <div class="tv-tool-grid">
        <SelectField
          label="Item type"
          note={draft.type && "by hand"}
          options={optionsOf(ItemTypeValues)}
          value={item.type}
          onChange={(type) => onChange({ type })}
        />
        <SelectField
          label="Stat"
          note={note("stat")}
          options={optionsOf(StatValues)}
          value={item.stat}
          onChange={(stat) => edit({ stat })}
        />
        <Field label="Amount" note={note("amount")}>
          {(id) => (
            <input
              id={id}
              type="number"
              step="any"
              placeholder="Usual"
              value={edits.amount ?? asText(read.amount)}
              onInput={(event) => edit({ amount: event.currentTarget.value })}
            />
          )}
        </Field>
        <SelectField
          label="Unit"
          note={note("unit")}
          options={UNITS}
          value={item.percent ? "percent" : "points"}
          onChange={(unit) => edit({ unit })}
        />
      </div>
      <p>An item gives or takes up to 10 points of attack, defense or speed, or 40 HP.</p>
      <SheetForm
        read={{ ...read, name: read.name || suggestion }}
        names={FIELDS}
        always={["name"]}
        notes={suggested ? { name: "suggested" } : {}}
        corrections={draft}
        onChange={onChange}
      />
    </>
  );
}
