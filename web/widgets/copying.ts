// Copying text, for a button that then says that it has.
import { useState } from "preact/hooks";
import { useTimeout } from "./effects.ts";
import { showToast } from "./toast.tsx";

const CONFIRMED_MS = 1800;

/** The only way on plain http, where `navigator.clipboard` is missing. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { readOnly: true, value: text });
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

export function useCopy(text: string): { copied: boolean; copy(): Promise<void> } {
  const [copied, setCopied] = useState(false);
  useTimeout(() => setCopied(false), CONFIRMED_MS, copied);
  const copy = async (): Promise<void> => {
    if (await copyText(text)) setCopied(true);
    else showToast("The browser did not allow copying.");
  };
  return { copied, copy };
}
