// The d-pad and the three buttons. With keys or a gamepad in hand they show those, and cooldowns.

import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MOVE } from "../../../../web/input/bindings.ts";
import { claimPress } from "../../../../web/input/gestures.ts";
import { useInput } from "../../../../web/play/hooks.ts";
import { ActionButton } from "../../../../web/widgets/action-button.tsx";
import { classes, type Tone } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { play as arrow, wind } from "../../../../web/widgets/icons.ts";
import { memo } from "../../../../web/widgets/memo.ts";
import { actionPrompt, Prompt } from "../../../../web/widgets/prompt.tsx";
import { titled } from "../../../../web/words.ts";
import card from "../card.ts";
import type { FighterPanel } from "../messages.gen.ts";
import { bomb, burst, shield, sword } from "./icons.ts";

export const ACTION = { strike: 0, skill: 1, dash: 2, spawn: 3 };
export const ActionPrompt = actionPrompt("tubbyverse", card.actions);

const STILL = { x: 0, y: 0 };
const ARMS = [
  { control: MOVE.up, x: 0, y: 1 },
  { control: MOVE.right, x: 1, y: 0 },
  { control: MOVE.down, x: 0, y: -1 },
  { control: MOVE.left, x: -1, y: 0 },
];
/** Of the pad's width, about its middle. */
const DEAD_SHARE = 0.08;
/** The sine of the angle at which a thumb between two arms presses both. */
const DIAGONAL = 0.42;

/** One thumb slides over all four arms without lifting. */
const DPad = memo(() => {
  const { buttons } = useInput();
  const [held, setHeld] = useState(STILL);
  const hold = (direction: typeof STILL): void => {
    buttons.steer(direction);
    setHeld(direction);
  };
  useLayoutEffect(() => () => buttons.steer(STILL), [buttons]);
  const follow = ({
    currentTarget,
    clientX,
    clientY,
    pointerId,
  }: TargetedPointerEvent<HTMLElement>): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, top + height / 2 - clientY];
    const reach = Math.hypot(x, y);
    const lean = (part: number): number =>
      Math.abs(part) > reach * DIAGONAL ? Math.sign(part) : 0;
    hold(reach < width * DEAD_SHARE ? STILL : { x: lean(x), y: lean(y) });
  };
  const land = (event: TargetedPointerEvent<HTMLElement>): void => {
    claimPress();
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  return (
    <div
      class="tf-dpad"
      onPointerDown={land}
      onPointerMove={follow}
      onPointerUp={() => hold(STILL)}
      onPointerCancel={() => hold(STILL)}
    >
      {ARMS.map(({ control, x, y }) => (
        <button
          key={control.id}
          type="button"
          tabIndex={-1}
          class={`button tf-${control.id}`}
          aria-label={control.label}
          data-down={x * held.x + y * held.y > 0 || undefined}
        >
          <Icon shape={arrow} />
          <Prompt control={control} />
        </button>
      ))}
    </div>
  );
});

interface Face {
  caption: string;
  shape: string;
  tone: Tone;
  /** The share of a cooldown that is left, or of a charge that is still to come. */
  wait: number;
}

/** What each button would do now. */
function facesOf(fighter: FighterPanel): Record<"strike" | "skill" | "dash", Face> {
  const { carrying, smash, charged, guarding } = fighter;
  const strike: Face = { caption: "Strike", shape: sword, tone: "red", wait: 0 };
  if (carrying) Object.assign(strike, { caption: "Throw", shape: bomb, tone: "green" });
  else if (smash === 1) Object.assign(strike, { caption: "Let go!", tone: "gold" });
  else if (smash !== null) Object.assign(strike, { caption: "Charge", wait: 1 - smash });
  return {
    strike,
    skill: charged
      ? { caption: "Finisher", shape: burst, tone: "gold", wait: 0 }
      : { caption: "Skill", shape: burst, tone: "purple", wait: fighter.skill_wait },
    dash: guarding
      ? { caption: "Guard", shape: shield, tone: "blue", wait: 0 }
      : { caption: "Dash", shape: wind, tone: "blue", wait: fighter.dash_wait },
  };
}

export function Controls({ fighter }: { fighter: FighterPanel }) {
  const faces = facesOf(fighter);
  return (
    <>
      <DPad />
      <div class="tf-moves">
        {(["strike", "skill", "dash"] as const).map((id) => {
          const { caption, shape, tone, wait } = faces[id];
          return (
            <ActionButton
              key={id}
              action={ACTION[id]}
              label={titled(id)}
              tone={tone}
              class={classes(`tf-${id}`, tone === "gold" && "tf-charged")}
            >
              <Icon shape={shape} />
              <small>{caption}</small>
              <i class="tf-wait" style={{ "--share": wait }} />
              <ActionPrompt index={ACTION[id]} />
            </ActionButton>
          );
        })}
      </div>
    </>
  );
}
