// The first run's lessons, worded for the device in hand.
import type { ComponentChildren } from "preact";
import { inHand } from "../../../web/input/in-hand.ts";
import { useSignal } from "../../../web/signal.ts";
import { actionPrompt, MoveKeys } from "../../../web/widgets/prompt.tsx";
import card from "./card.ts";
import type { Hint } from "./messages.gen.ts";

const ActionPrompt = actionPrompt("gladiator", card.actions);

/** An action's bit. */
export function actionOf(id: string): number {
  return card.actions.findIndex((action) => action.id === id);
}

export function Key({ action }: { action: string }) {
  return <ActionPrompt index={actionOf(action)} />;
}

const LESSONS: Record<Exclude<Hint, "walk">, { text: string; action?: string; tap?: string }> = {
  coins: { text: "Walk over the gold to pick it up" },
  attack: { text: "Attack! Each foe shows its next move", action: "attack" },
  critical: { text: "as the ring closes: a critical hit", action: "time", tap: "Tap" },
  parry: { text: "as the ring closes to parry", action: "time", tap: "Tap" },
  step_back: { text: "Step back, and a close blow misses", action: "step" },
  step_in: { text: "Step in to hit harder", action: "step" },
  target: { text: "to change your target", action: "target", tap: "Tap a foe" },
  heavy: { text: "Heavy Strike: double damage for 2 stamina", action: "heavy" },
  shatter: { text: "A Heavy Strike breaks this move", action: "heavy" },
  defend: { text: "A great blow is coming. Defend!", action: "defend" },
  heal: { text: "Heal, before it is too late", action: "heal" },
  stamina: { text: "Attack and Defend each give back 1 stamina" },
  crowd: { text: "Kills and timing please the crowd, which pays" },
};

export function Lesson({ hint }: { hint: Hint }) {
  const device = useSignal(inHand);
  let words: ComponentChildren;
  if (hint !== "walk") {
    const { text, action, tap } = LESSONS[hint];
    words = (
      <>
        {device === "touch" ? tap : action && <Key action={action} />} {text}
      </>
    );
  } else if (device === "touch" || device === "pad") {
    words = `${device === "pad" ? "Push the stick" : "Drag"} right to walk`;
  } else {
    words = (
      <>
        <MoveKeys /> Walk to the right
      </>
    );
  }
  return (
    <p key={hint} class="hint">
      {words}
    </p>
  );
}
