// The device that the player used last, which prompts and focus rings follow.
import { Signal } from "@preact/signals";
import { watch } from "../watch.ts";

export type Device = "touch" | "mouse" | "keys" | "pad";

export const inHand = new Signal<Device>(
  matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
);

export function followDevice(): void {
  const mark = (device: Device): void => {
    document.documentElement.dataset.device = device;
  };
  mark(inHand.value);
  watch(inHand, mark);
  addEventListener(
    "keydown",
    () => {
      inHand.value = "keys";
    },
    true,
  );
  addEventListener(
    "pointerdown",
    (event) => {
      inHand.value = event.pointerType === "mouse" ? "mouse" : "touch";
    },
    true,
  );
}
