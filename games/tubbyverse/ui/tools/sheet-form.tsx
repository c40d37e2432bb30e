// What a parser understood, as fields that can be corrected.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../../web/widgets/button.tsx";
import { asText, type Corrections, PROSE } from "./edits.ts";
import { TextField, worded } from "./fields.tsx";

const LABELS: Record<string, string> = {
  full_name: "True or full name",
  archetype: "Kind of hero or villain",
  unplaced: "Not placed in any field",
};

interface SheetFormProps<T> {
  /** Before the edits. */
  read: T;
  names: readonly (keyof T & string)[];
  /** Those that show even when they are empty. */
  always: readonly string[];
  /** Notes for fields that were not edited. */
  notes: Record<string, string>;
  corrections: Corrections;
  onChange(change: Partial<Corrections>): void;
  /** The first cell of the grid. */
  children?: ComponentChildren;
}

export function SheetForm<T>({
  read,
  names,
  always,
  notes,
  corrections: { edits, placed },
  onChange,
  children,
}: SheetFormProps<T>) {
  const [all, showAll] = useState(false);
  const shown = names.filter(
    (name) => all || always.includes(name) || name in edits || asText(read[name]) !== "",
  );
  const edited = placed.length > 0 || names.some((name) => name in edits);
  const others = Object.entries(edits).filter(([name]) => !names.some((own) => own === name));
  return (
    <>
      <div class="tv-tool-grid">
        {children}
        {shown.map((name) => {
          const list = Array.isArray(read[name]);
          const long = list || PROSE.includes(name);
          return (
            <TextField
              key={name}
              label={LABELS[name] ?? worded(name)}
              note={name in edits ? "by hand" : list ? "one to a line" : notes[name]}
              rows={long ? 1 : undefined}
              wide={long}
              value={edits[name] ?? asText(read[name])}
              onChange={(text) => onChange({ edits: { ...edits, [name]: text } })}
            />
          );
        })}
      </div>
      <div class="tv-tool-row">
        {shown.length < names.length && (
          <Button tone="plain" onPress={() => showAll(true)}>
            Show all fields
          </Button>
        )}
        {edited && (
          <Button
            tone="plain"
            onPress={() => onChange({ edits: Object.fromEntries(others), placed: [] })}
          >
            Drop my corrections
          </Button>
        )}
      </div>
    </>
  );
}
