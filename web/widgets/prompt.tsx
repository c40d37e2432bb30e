// Names a control as the device in the player's hand shows it.

import type { FunctionComponent } from "preact";
import type { Action } from "../game.ts";
import { type Control, gameControls, keysOf, MOVE } from "../input/bindings.ts";
import { PAD_NAMES } from "../input/gamepad.ts";
import { inHand } from "../input/in-hand.ts";
import { keyName } from "../input/key-names.ts";
import { settings } from "../settings/settings.ts";
import { memo } from "./memo.ts";

/** A key cap, or the gamepad's button `pad`; nothing on a touch screen. */
export const Prompt = memo(({ control, pad }: { control: Control; pad?: number }) => {
  const device = inHand.value;
  const code = keysOf(settings.value.keys, control).find(Boolean);
  const name = device === "pad" ? PAD_NAMES[pad ?? -1] : code && keyName(code);
  if (device === "touch" || !name) return null;
  return (
    <kbd class={device === "pad" ? "pad" : undefined} translate={false}>
      {name}
    </kbd>
  );
});

/** Makes the component that names a game's action by its place in the card's list. */
export function actionPrompt(
  id: string,
  actions: readonly Action[],
): FunctionComponent<{ index: number }> {
  const controls = gameControls({ id, actions });
  return ({ index }) => {
    const control = controls[index];
    return control ? <Prompt control={control} pad={actions[index]?.pad} /> : null;
  };
}

export function MoveKeys() {
  return (
    <>
      {[MOVE.up, MOVE.left, MOVE.down, MOVE.right].map((control) => (
        <Prompt key={control.id} control={control} />
      ))}
    </>
  );
}
