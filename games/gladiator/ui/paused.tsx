// In the pause dialog: the switches, and the rules, and what each foe and relic does.
import { useState } from "preact/hooks";
import { Button } from "../../../web/widgets/button.tsx";
import { arrow, bolt, laurel } from "./art/emblems.ts";
import { Picture } from "./art/picture.tsx";
import { PORTRAITS } from "./art/portraits.ts";
import type { PanelProps } from "./hooks.tsx";
import { Switches } from "./options.tsx";
import { Medallion } from "./top-bar.tsx";

const RULES = [
  {
    name: "Near and far",
    text: "From far you hit softer, and close blows miss you. Long ones reach anywhere.",
    sign: <Picture of={arrow} />,
  },
  {
    name: "Stamina",
    text: "Attack and Defend each give 1. A Heavy Strike takes 2, and breaks a starred move.",
    sign: <Picture of={bolt} />,
  },
  {
    name: "The crowd",
    text: "It likes kills, breaks and timing. When its bar fills you get gold and full stamina.",
    sign: <Picture of={laurel} />,
  },
];
/** Three rows, which hold every relic and foe. The rules give way to them. */
const MOST_NOTES = 21;

export function Paused({ panel }: PanelProps) {
  const [picked, pick] = useState(0);
  const notes = [
    ...panel.relics.map((card) => ({ ...card, sign: <Medallion card={card} /> })),
    ...panel.foes.map(({ name, tactic, kind }) => ({
      name,
      text: tactic,
      sign: <Picture of={PORTRAITS[kind]} />,
    })),
    ...RULES,
  ].slice(0, MOST_NOTES);
  const note = notes[picked];
  return (
    <>
      {note && (
        <div class="gl-notes">
          <div>
            {notes.map(({ name, sign }, index) => (
              <Button
                key={index}
                bare
                class="gl-niche"
                label={name}
                pressed={index === picked}
                onPress={() => pick(index)}
              >
                {sign}
              </Button>
            ))}
          </div>
          <p>
            <b>{note.name}</b>
            {note.text}
          </p>
        </div>
      )}
      <Switches />
    </>
  );
}
