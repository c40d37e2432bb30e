// In the pause dialog: the switches, and what each foe and relic does.
import { useState } from "preact/hooks";
import { Button } from "../../../web/widgets/button.tsx";
import { Picture } from "./art/picture.tsx";
import { PORTRAITS } from "./art/portraits.ts";
import { Switches } from "./options.tsx";
import type { PanelProps } from "./requests.tsx";
import { Medallion } from "./top-bar.tsx";

export function Paused({ panel }: PanelProps) {
  const [picked, pick] = useState(0);
  const notes = [
    ...panel.relics.map((card) => ({ ...card, sign: <Medallion card={card} /> })),
    ...panel.foes.map(({ name, tactic, kind }) => ({
      name,
      text: tactic,
      sign: <Picture of={PORTRAITS[kind]} />,
    })),
  ];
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
