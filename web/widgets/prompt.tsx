// Names a control as the device in the player's hand shows it.
import { type Control, keysOf } from "../input/bindings.ts";
import { PAD_NAMES } from "../input/gamepad.ts";
import { inHand } from "../input/in-hand.ts";
import { useKeyName } from "../input/key-names.ts";
import { settings } from "../settings/settings.ts";
import { useSignal } from "../signal.ts";

/** A key cap, or the gamepad's button `pad`; nothing on a touch screen. */
export function Prompt({ control, pad }: { control: Control; pad?: number }) {
  const device = useSignal(inHand);
  const code = keysOf(useSignal(settings).keys, control).find(Boolean);
  const keyName = useKeyName();
  if (device === "pad") return pad === undefined ? null : <kbd class="pad">{PAD_NAMES[pad]}</kbd>;
  return device === "touch" || !code ? null : <kbd>{keyName(code)}</kbd>;
}
