// What the view teaches in play, worded for the device in hand, and the same as a page to look up.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { inHand } from "../../../../web/input/in-hand.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { MoveKeys } from "../../../../web/widgets/prompt.tsx";
import { choose, lessonsLearnt } from "../choices.ts";
import { useTell } from "../hooks.ts";
import type { FighterPanel, Hint } from "../messages.gen.ts";
import { ACTION, ActionPrompt } from "./controls.tsx";

type Wording = [action: keyof typeof ACTION | null, text: string];

function wordingOf(hint: Exclude<Hint, "move">, fighter: FighterPanel): Wording {
  const lessons: Record<typeof hint, Wording> = {
    strike: ["strike", "Keep tapping Strike for a combo"],
    dash: ["dash", "Dash to dodge when you see “!”"],
    skill: ["skill", `Use your skill: ${fighter.skill}`],
    finisher: ["skill", `Use your finisher: ${fighter.finisher}`],
    guard: ["dash", "Keep Dash held to guard"],
    charge: ["strike", "Hold Strike to charge: it breaks a guard"],
    interrupt: ["strike", "Tap Strike to interrupt a charge"],
    toy: ["strike", `Strike throws the ${fighter.carrying}`],
    ring: [null, "Stay inside the ring: outside it hurts"],
  };
  return lessons[hint];
}

export function Lesson({ hint, fighter }: { hint: Hint; fighter: FighterPanel }) {
  const moving = { touch: "with the d-pad", pad: "with the left stick", keys: "", mouse: "" };
  const [action, text] =
    hint === "move" ? [null, `Move ${moving[inHand.value]}`] : wordingOf(hint, fighter);
  return (
    <p class="hint tf-hint" role="status">
      {hint === "move" && <MoveKeys />}
      {action && <ActionPrompt index={ACTION[action]} />} {text}
    </p>
  );
}

/** Carries what has been learnt from one visit to the next. A practice link leaves no trace. */
export function useLearnt(learnt: readonly Hint[]): void {
  const tell = useTell();
  const match = useMatch();
  useLayoutEffect(() => tell({ learnt: lessonsLearnt() }), []);
  useEffect(() => {
    const known = lessonsLearnt();
    const fresh = learnt.filter((hint) => !known.includes(hint));
    if (fresh.length > 0 && !match.unsaved) choose({ learnt: [...known, ...fresh] });
  }, [learnt.length]);
}

export function MoveList({ fighter, onClose }: { fighter: FighterPanel; onClose(): void }) {
  const rows = [
    ["strike", "Tap Strike", "A combo. It interrupts a charge, and throws what you carry."],
    ["strike", "Hold Strike", "A charge. Let go when it is full to break a guard."],
    ["dash", "Tap Dash", "A roll, which dodges anything."],
    ["dash", "Hold Dash", "A guard, which stops quick strikes and shots."],
    ["skill", "Skill", `${fighter.skill}, or at full energy ${fighter.finisher}.`],
  ] as const;
  return (
    <Dialog title="How to fight" class="tf-help" onClose={onClose}>
      <dl>
        {rows.map(([action, press, effect]) => (
          <div key={press}>
            <dt>
              <ActionPrompt index={ACTION[action]} /> {press}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
