// The box that a fighter or an item is described in, with its examples and its dice.
import dice from "@phosphor-icons/core/fill/dice-five-fill.svg?raw";
import { Button } from "../../../../web/widgets/button.tsx";
import { again } from "../../../../web/widgets/icons.ts";
import type { Examples } from "./examples.ts";
import { TextField } from "./fields.tsx";

export interface Prompted {
  text: string;
  /** While the text is the dice's or an example's: the player's own words, which it replaced. */
  aside: { text: string } | null;
}

interface PromptProps {
  draft: Prompted;
  placeholder: string;
  examples: Examples;
  onChange(change: Prompted): void;
}

export function Prompt({ draft: { text, aside }, placeholder, examples, onChange }: PromptProps) {
  const offer = (offered: string): void => onChange({ text: offered, aside: aside ?? { text } });
  const type = (typed: string): void => onChange({ text: typed, aside: null });
  return (
    <>
      <div class="tv-tool-prompt">
        <TextField label="Prompt" rows={2} placeholder={placeholder} value={text} onChange={type} />
        {aside?.text.trim() && (
          <Button
            label="Back to my words"
            tone="plain"
            round
            icon={again}
            onPress={() => type(aside.text)}
          />
        )}
        <Button
          label="Roll the dice"
          tone="purple"
          round
          icon={dice}
          onPress={() => offer(examples.roll())}
        />
      </div>
      {text.trim() === "" && (
        <div class="tv-tool-row">
          <p>Roll the dice, or try:</p>
          {Object.entries(examples.named).map(([name, example]) => (
            <Button key={name} bare class="tv-tool-chip" onPress={() => offer(example)}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
