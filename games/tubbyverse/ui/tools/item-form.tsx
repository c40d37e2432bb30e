// An item in the making: its prompt, and what was understood of it.
import { messageOf } from "../../../../web/errors.ts";
import type { ItemSheet, ItemType } from "../messages.gen.ts";
import { ItemTypeValues, StatValues } from "../messages.gen.ts";
import type { Creator } from "./creator.ts";
import { asText, type Edits, withEdits } from "./edits.ts";
import { Field, optionsOf, SelectField, TextField } from "./fields.tsx";
import { SheetForm } from "./sheet-form.tsx";

const FIELDS = ["name", "powers", "skills", "abilities", "lore", "unplaced"] as const;

export interface ItemDraft {
  /** Set by a save that storage refused, so that the next try makes no second item. */
  key: string;
  text: string;
  /** Empty leaves it to the text. */
  type: ItemType | "";
  edits: Edits;
}

export const BLANK_ITEM: ItemDraft = { key: "", text: "", type: "", edits: {} };

const NOTHING: ItemSheet = {
  name: "",
  type: "item",
  lore: "",
  powers: [],
  skills: [],
  abilities: [],
  stat: "healing",
  amount: null,
  unplaced: [],
};

/** A chosen type also bears on which bonus the words suggest. */
export function readItem(
  creator: Creator | null,
  { text, type }: ItemDraft,
): { read: ItemSheet; fault: string } {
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

export function composeItem(read: ItemSheet, { type, edits }: ItemDraft): ItemSheet {
  const item = withEdits(read, edits);
  const amount = Number.parseFloat(asText(item.amount));
  return { ...item, type: type || item.type, amount: Number.isFinite(amount) ? amount : null };
}

interface ItemFormProps {
  draft: ItemDraft;
  read: ItemSheet;
  item: ItemSheet;
  /** It is new, and so has a prompt. */
  prompted: boolean;
  fault: string;
  bonus: string;
  onChange(change: Partial<ItemDraft>): void;
}

export function ItemForm({ draft, read, item, prompted, fault, bonus, onChange }: ItemFormProps) {
  const { edits } = draft;
  const edit = (change: Edits): void => onChange({ edits: { ...edits, ...change } });
  return (
    <>
      {prompted && (
        <TextField
          label="Prompt"
          note="up to 100,000 bytes"
          rows={2}
          placeholder="A paper fan called Gale Whisper that makes you faster"
          value={draft.text}
          onChange={(text) => onChange({ text })}
        />
      )}
      {fault && <p class="tv-tool-warning">{fault}</p>}
      <div class="tv-tool-grid narrow">
        <SelectField
          label="Item type"
          options={optionsOf(ItemTypeValues)}
          value={item.type}
          onChange={(type) => onChange({ type })}
        />
        <SelectField
          label="Stat"
          options={optionsOf(StatValues)}
          value={item.stat}
          onChange={(stat) => edit({ stat })}
        />
        <Field label="Amount">
          {(id) => (
            <input
              id={id}
              type="number"
              min={1}
              placeholder="Usual"
              value={edits.amount ?? asText(read.amount)}
              onInput={(event) => edit({ amount: event.currentTarget.value })}
            />
          )}
        </Field>
      </div>
      <h2>Bonus: {bonus}</h2>
      <p>An item gives from 1 to 10 attack, defense or speed, or up to 40 HP.</p>
      <SheetForm
        read={read}
        names={FIELDS}
        always={["name"]}
        edits={edits}
        onChange={(changed) => onChange({ edits: changed })}
      />
    </>
  );
}
