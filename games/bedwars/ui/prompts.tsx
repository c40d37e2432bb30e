// The first level's teaching, worded for the device in hand.
import type { ComponentChildren } from "preact";
import { type Device, inHand } from "../../../web/input/in-hand.ts";
import { GhostThumb } from "../../../web/widgets/coaching.tsx";
import { actionPrompt, MoveKeys } from "../../../web/widgets/prompt.tsx";
import card from "./card.ts";
import type { Hint } from "./messages.gen.ts";

/** The key or gamepad button of a side button, which also picks the perk of that index. */
export const ActionPrompt = actionPrompt("bedwars", card.actions);

function wording(hint: Hint, device: Device): ComponentChildren {
  switch (hint) {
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
    case "fight":
      return "Get close: you swing by yourself";
    case "gate":
      return "Run through a gate to grow your squad";
    case "attack_bed":
      return "Smash the red bed!";
    case "defend":
      return "Run back and save your bed!";
  }
}

export function HintLine({ hint }: { hint: Hint }) {
  const device = inHand.value;
  return (
    <>
      {hint === "move" && device === "touch" && <GhostThumb class="bw-ghost-stick" />}
      <p key={hint} class="hint bw-hint" role="status">
        {wording(hint, device)}
      </p>
    </>
  );
}
