import { Button } from "../../../../web/widgets/button.tsx";
import { titled } from "../../../../web/words.ts";
import { choose } from "../choices.ts";
import { type Level, LevelValues } from "../messages.gen.ts";

export type Option<T> = readonly [value: T, name: string];

interface StepperProps<T> {
  label: string;
  /** Follows the label. */
  note?: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
}

/** Goes round its options with two arrows. */
export function Stepper<T>({ label, note, options, value, onChange }: StepperProps<T>) {
  const at = options.findIndex(([option]) => option === value);
  const arrow = (word: string, step: number) => (
    <Button
      bare
      label={`${label}: ${word}`}
      disabled={options.length < 2}
      onPress={() => onChange(options.at((at + step) % options.length)?.[0] ?? value)}
    >
      <i />
    </Button>
  );
  return (
    <div class="tv-menu-stepper" data-group>
      {arrow("previous", -1)}
      <output aria-label={label}>
        <small>{note ? `${label} · ${note}` : label}</small>
        <b>{options[at]?.[1]}</b>
      </output>
      {arrow("next", 1)}
    </div>
  );
}

export function LevelStepper({ level }: { level: Level }) {
  return (
    <Stepper
      label="CPU level"
      options={LevelValues.map((id) => [id, titled(id)])}
      value={level}
      onChange={(id) => choose({ level: id })}
    />
  );
}
