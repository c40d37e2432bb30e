// Short messages that need no answer.
import { Signal } from "@preact/signals";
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
  toasts.value = [...toasts.value, text];
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== text);
  }, SHOWN_MS);
}

export function Toasts() {
  return (
    <>
      {toasts.value.map((text) => (
        <p key={text} class="toast">
          <Icon shape={icons.warning} />
          {text}
        </p>
      ))}
    </>
  );
}
