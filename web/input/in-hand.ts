// The device that the player used last, which prompts and focus rings follow.
import { Signal } from "../signal.ts";

export type Device = "touch" | "mouse" | "keys" | "pad";

export const inHand = new Signal<Device>(
  matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
);

export function followDevice(): void {
  const mark = (device: Device): void => {
    document.documentElement.dataset.device = device;
  };
  mark(inHand.value);
  inHand.watch(mark);
  addEventListener("keydown", () => inHand.set("keys"), true);
  addEventListener(
    "pointerdown",
    (event) => inHand.set(event.pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
}
