// Teaching in play. Lines that name a control are worded here, for the device in hand.
import type { ComponentChildren } from "preact";
import { type Device, inHand } from "../../../web/input/in-hand.ts";
import { GhostThumb } from "../../../web/widgets/coaching.tsx";
import { actionPrompt, MoveKeys } from "../../../web/widgets/prompt.tsx";
import card from "./card.ts";
import type { Hint } from "./messages.gen.ts";

/** The key or gamepad button of a side button, which also picks the perk of that index. */
export const ActionPrompt = actionPrompt("bedwars", card.actions);
export const REROLL_ACTION = 3;

function wording(hint: Hint, device: Device): ComponentChildren {
  switch (hint.topic) {
    case "move":
      if (device === "touch") return "Drag in the lower half to run";
      if (device === "pad") return "Tilt the left stick to run";
      return (
        <>
          <MoveKeys /> to run
        </>
      );
    case "buy":
      if (device === "touch") return "Tap a side button to power up";
      return (
        <>
          Power up with <ActionPrompt index={0} /> or <ActionPrompt index={1} />
        </>
      );
    case "reroll":
      if (device === "touch") return "Like none of these? Tap Reroll";
      return (
        <>
          Like none of these? Reroll with <ActionPrompt index={REROLL_ACTION} />
        </>
      );
    default:
      return hint.text;
  }
}

export function HintLine({ hint }: { hint: Hint }) {
  const device = inHand.value;
  return (
    <>
      {hint.topic === "move" && device === "touch" && <GhostThumb class="bw-ghost-stick" />}
      <p key={hint.topic} class="hint bw-hint" role="status">
        {wording(hint, device)}
      </p>
    </>
  );
}
