// A fighter on trial against the dummy. No match is running, so this screen reads the devices.
import { useLayoutEffect, useState } from "preact/hooks";
import { connectedPads } from "../../../../web/input/gamepad.ts";
import { padDevice, sumOf } from "../../../../web/input/seats.ts";
import { useInput } from "../../../../web/play/hooks.ts";
import { ActionButton } from "../../../../web/widgets/action-button.tsx";
import { Button } from "../../../../web/widgets/button.tsx";
import { useBack } from "../../../../web/widgets/effects.ts";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { again, back } from "../../../../web/widgets/icons.ts";
import { usePageFlag } from "../../../../web/widgets/page-flag.ts";
import { counted } from "../../../../web/words.ts";
import card from "../card.ts";
import { ACTION, ActionPrompt, Controls } from "../fight/controls.tsx";
import { Lesson } from "../fight/lessons.tsx";
import { useTell, useView } from "../hooks.ts";
import type { Character, Drill, Hint, SparringPanel } from "../messages.gen.ts";
import "./sparring.css";

const ANSWERS: Partial<Record<Drill, Hint>> = {
  guards: "charge",
  strikes: "guard",
  charges: "interrupt",
};

function useSparring(character: Character): SparringPanel | null {
  const tell = useTell();
  const view = useView();
  const input = useInput();
  const [panel, setPanel] = useState<SparringPanel | null>(null);
  useLayoutEffect(() => {
    tell({ spar: character });
    const devices = [input, padDevice(card.actions, connectedPads)];
    for (const device of devices) device.release();
    let shown = "";
    let frame = 0;
    const poll = (): void => {
      const { moveX, moveY, held, pressed } = sumOf(devices.map((device) => device.read(0)));
      const latest = view.call("spar", { x: moveX, y: moveY, held, pressed });
      const text = JSON.stringify(latest);
      if (text !== shown) setPanel(latest);
      shown = text;
      frame = requestAnimationFrame(poll);
    };
    poll();
    return () => cancelAnimationFrame(frame);
  }, []);
  return panel;
}

export function Sparring({ character, onBack }: { character: Character; onBack(): void }) {
  const panel = useSparring(character);
  useBack(onBack);
  usePageFlag("plates");
  if (!panel) return null;
  const { fighter, drill, hits, damage, news } = panel;
  const hint = ANSWERS[drill] ?? (fighter.charged ? "finisher" : "skill");
  return (
    <main class="overlay tv-spar" aria-label="Against the dummy">
      <header>
        <Button label="Back" tone="red" round back icon={back} onPress={onBack} />
        <output class="inked" aria-label="Damage dealt">
          {hits > 0 ? `${counted(hits, "hit")}, ${damage} damage` : "Hit the dummy!"}
        </output>
        <ActionButton
          action={ACTION.spawn}
          label="Change the drill"
          class="tv-spar-drill"
          tone="gold"
        >
          <ActionPrompt index={ACTION.spawn} />
          <Icon shape={again} />
          Dummy {drill}
        </ActionButton>
      </header>
      <ul class="tf-messages" aria-label="Combat messages">
        {news && <li class={`tf-${news.tone}`}>{news.text}</li>}
      </ul>
      <Controls fighter={fighter} />
      <Lesson key={hint} hint={hint} fighter={fighter} />
    </main>
  );
}
