// The buttons of play, and the first match's teaching, for the device in hand.
import type { ComponentChildren } from "preact";
import { type Device, inHand } from "../../../web/input/in-hand.ts";
import { ActionButton } from "../../../web/widgets/action-button.tsx";
import type { Tone } from "../../../web/widgets/button.tsx";
import { GhostThumb } from "../../../web/widgets/coaching.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { sparkle } from "../../../web/widgets/icons.ts";
import { usePageFlag } from "../../../web/widgets/page-flag.ts";
import { actionPrompt, MoveKeys } from "../../../web/widgets/prompt.tsx";
import { Sticker } from "./art/sticker.tsx";
import * as art from "./art/things.ts";
import card from "./card.ts";
import type { Good, Hint, Panel } from "./messages.gen.ts";

/** Places in the card's actions. */
export const ACTION = { jump: 0, dive: 1, shove: 2, use: 3, firstBooster: 4, cheer: 8 };
export const ActionPrompt = actionPrompt("dude", card.actions);

const TONES: Partial<Record<Good, Tone>> = {
  turbo: "red",
  springs: "purple",
  bubble: "blue",
  horn: "gold",
};
export const toneOf = (good: Good): Tone => TONES[good] ?? "green";

const MOVES = [
  { name: "Shove", action: ACTION.shove, drawing: art.shove, tone: "gold" },
  { name: "Dive", action: ACTION.dive, drawing: art.dive, tone: "blue" },
  { name: "Jump", action: ACTION.jump, drawing: art.jump, tone: "red" },
] as const;

export function Boosters({ panel }: { panel: Panel }) {
  return (
    <div class="dd-boosters">
      {panel.boosters.map(({ id, name, count, enabled, running }, index) => (
        <ActionButton
          key={id}
          action={ACTION.firstBooster + index}
          label={`${name}, ${count} left`}
          class="round"
          tone={toneOf(id)}
          disabled={!enabled && running === 0}
        >
          {running > 0 && <i class="dd-ring" style={{ "--share": running }} />}
          <Sticker of={art.GOODS[id]} />
          <span class="badge">{count}</span>
          <ActionPrompt index={ACTION.firstBooster + index} />
        </ActionButton>
      ))}
      {panel.sidelines.can_emote && (
        <ActionButton action={ACTION.cheer} label="Show off" class="round" tone="green">
          <Icon shape={sparkle} />
          <ActionPrompt index={ACTION.cheer} />
        </ActionButton>
      )}
    </div>
  );
}

/** Buttons under the right thumb, or a list of the keys. */
export function Moves({ panel }: { panel: Panel }) {
  const touch = inHand.value === "touch";
  const { use } = panel;
  usePageFlag(!touch && "legend");
  const moves = MOVES.filter(({ action }) => action !== ACTION.shove || panel.can_shove);
  return (
    <div class={touch ? "dd-thumb" : "dd-legend"}>
      {use && (
        <ActionButton action={ACTION.use} label={use.label} class="dd-use" tone="green">
          {use.progress > 0 && <i class="dd-ring" style={{ "--share": use.progress }} />}
          {touch ? <b>E</b> : <ActionPrompt index={ACTION.use} />}
          <span>{use.label}</span>
        </ActionButton>
      )}
      {moves.map(({ name, action, drawing, tone }) =>
        touch ? (
          <ActionButton
            key={name}
            action={action}
            label={name}
            class={`dd-${name.toLowerCase()}`}
            tone={tone}
          >
            <Sticker of={drawing} />
          </ActionButton>
        ) : (
          <p key={name} class="inked">
            {name} <ActionPrompt index={action} />
          </p>
        ),
      )}
    </div>
  );
}

function wording(hint: Hint, device: Device): ComponentChildren {
  const touch = device === "touch";
  switch (hint) {
    case "move":
      if (touch) return "Drag at the bottom left to run";
      return device === "pad" ? (
        "Tilt the left stick to run"
      ) : (
        <>
          <MoveKeys /> to run
        </>
      );
    case "look":
      if (touch) return "Swipe on the right to look around";
      return device === "pad" ? "The right stick looks around" : "Click, then look with the mouse";
    case "jump":
      return (
        <>{touch ? <Sticker of={art.jump} /> : <ActionPrompt index={ACTION.jump} />} to jump</>
      );
    case "dive":
      return (
        <>
          {touch ? <Sticker of={art.dive} /> : <ActionPrompt index={ACTION.dive} />} in mid-air
          dives further
        </>
      );
    case "duck":
      return (
        <>
          Stand still and {touch ? <Sticker of={art.dive} /> : <ActionPrompt index={ACTION.dive} />}{" "}
          to duck
        </>
      );
    case "kick":
      return (
        <>
          {touch ? <Sticker of={art.shove} /> : <ActionPrompt index={ACTION.shove} />} beside the
          ball kicks it
        </>
      );
    case "booster":
      return touch ? (
        "Tap a booster for a burst of help"
      ) : (
        <>
          <ActionPrompt index={ACTION.firstBooster} /> to{" "}
          <ActionPrompt index={ACTION.firstBooster + 3} /> fire a booster
        </>
      );
    case "search":
      return <>{touch ? "Tap E" : <ActionPrompt index={ACTION.use} />} by furniture to search it</>;
  }
}

export function HintLine({ hint }: { hint: Hint }) {
  const device = inHand.value;
  return (
    <>
      {device === "touch" && (hint === "move" || hint === "look") && (
        <GhostThumb class={`dd-thumb-${hint}`} />
      )}
      <p key={hint} class="hint dd-hint" role="status">
        {wording(hint, device)}
      </p>
    </>
  );
}
