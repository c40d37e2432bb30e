// The controls of the tools' forms.

import type { ComponentChildren, TargetedEvent } from "preact";
import { useId } from "preact/hooks";
import { shortened } from "../../../../web/characters.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import type { Option } from "../menu/stepper.tsx";

/** `top_hat` as "Top hat". */
export function worded(name: string): string {
  return name.replaceAll("_", " ").replace(/./, (first) => first.toUpperCase());
}

export function optionsOf<T extends string>(names: readonly T[]): Option<T>[] {
  return names.map((name) => [name, worded(name)]);
}

/** Half of a surrogate pair, which a paste can hold, cannot cross into the game. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

interface FieldProps<T> {
  label: string;
  /** Stands at the right of the label. */
  note?: string;
  /** Takes a whole row. */
  wide?: boolean;
  value: T;
  onChange(value: T): void;
}

export function Field(props: {
  label: string;
  note?: string;
  wide?: boolean;
  children(id: string): ComponentChildren;
}) {
  const id = useId();
  return (
    <div class={classes("tv-tool-field", props.wide && "wide")}>
      <label for={id}>{props.label}</label>
      {props.note && <small>{props.note}</small>}
      {props.children(id)}
    </div>
  );
}

const MOST_ROWS = 8;

/** With `rows` it takes several lines, and grows with them. */
export function TextField(props: FieldProps<string> & { rows?: number; placeholder?: string }) {
  const { value, rows, placeholder } = props;
  const onInput = (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
    props.onChange(wellFormed(event.currentTarget.value));
  const shared = { value, placeholder, onInput, autocomplete: "off", dir: "auto" } as const;
  const lines = Math.max(value.split("\n", MOST_ROWS).length, Math.ceil(value.length / 56));
  return (
    <Field {...props}>
      {(id) =>
        rows ? (
          <textarea id={id} rows={Math.max(rows, Math.min(lines, MOST_ROWS))} {...shared} />
        ) : (
          <input id={id} type="text" {...shared} />
        )
      }
    </Field>
  );
}

export function SelectField<T extends string>(
  props: FieldProps<T> & { options: readonly Option<T>[] },
) {
  return (
    <Field {...props}>
      {(id) => (
        <select
          id={id}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as T)}
        >
          {props.options.map(([value, name]) => (
            <option key={value} value={value}>
              {shortened(name, 80)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** One of several pages of a sheet. */
export function Tabs<T extends string>(props: {
  names: readonly T[];
  value: T;
  onChange(name: NoInfer<T>): void;
}) {
  return (
    <div class="tv-tool-tabs">
      {props.names.map((name) => (
        <Button key={name} bare pressed={name === props.value} onPress={() => props.onChange(name)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
