// The first run's lessons, worded for the device in hand.
import type { ComponentChildren } from "preact";
import { MOVE } from "../../../web/input/bindings.ts";
import { inHand } from "../../../web/input/in-hand.ts";
import { actionPrompt, MoveKeys, Prompt } from "../../../web/widgets/prompt.tsx";
import card from "./card.ts";
import type { Hint, Lesson as LessonData } from "./messages.gen.ts";

const ActionPrompt = actionPrompt("gladiator", card.actions);

/** An action's bit. */
export function actionOf(id: string): number {
  return card.actions.findIndex((action) => action.id === id);
}

export function Key({ action }: { action: string }) {
  return <ActionPrompt index={actionOf(action)} />;
}

/** The action whose key stands before a lesson, and the word that does on a touch screen. */
const PROMPTS: Partial<Record<Hint, [action: string, tap?: string]>> = {
  attack: ["attack"],
  critical: ["time", "Tap"],
  parry: ["time", "Tap"],
  target: ["target", "Tap a foe"],
  heavy: ["heavy"],
  shatter: ["heavy"],
  defend: ["defend"],
  heal: ["heal"],
};

export function StepKey({ way }: { way: number }) {
  return <Prompt control={way < 0 ? MOVE.left : MOVE.right} />;
}

function StepPrompt({ way }: { way: number }) {
  if (inHand.value === "touch") return "Tap the lit pad";
  return inHand.value === "pad" ? `Push ${way < 0 ? "left" : "right"}` : <StepKey way={way} />;
}

export function Lesson({ lesson: { hint, text, way } }: { lesson: LessonData }) {
  const device = inHand.value;
  let words: ComponentChildren;
  if (way !== 0) {
    words = (
      <>
        <StepPrompt way={way} /> {text}
      </>
    );
  } else if (hint !== "walk") {
    const [action, tap] = PROMPTS[hint] ?? [];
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
        <MoveKeys /> {text}
      </>
    );
  }
  return (
    <p key={hint} class={`hint gl-${hint}-lesson`}>
      {words}
    </p>
  );
}
