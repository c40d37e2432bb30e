// Short messages that need no answer.
import { Signal, useSignal } from "../signal.ts";
import { Icon } from "./icon.tsx";
import * as icons from "./icons.ts";

const SHOWN_MS = 8000;
const toasts = new Signal<readonly string[]>([]);

/** Where they stand, above every screen. */
export const toastShelf = document.createElement("div");
toastShelf.className = "toasts";
toastShelf.setAttribute("aria-live", "polite");

export function showToast(text: string): void {
  if (toasts.value.includes(text)) return;
  toasts.set([...toasts.value, text]);
  setTimeout(() => toasts.set(toasts.value.filter((other) => other !== text)), SHOWN_MS);
}

export function Toasts() {
  return (
    <>
      {useSignal(toasts).map((text) => (
        <p key={text} class="toast">
          <Icon shape={icons.warning} />
          {text}
        </p>
      ))}
    </>
  );
}
