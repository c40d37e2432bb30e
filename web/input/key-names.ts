// What is printed on the key at a position: from the browser where it tells, else from typing.
import { Signal } from "@preact/signals";

interface WithKeyboard {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

const printed = new Signal<ReadonlyMap<string, string>>(new Map());
const WORDS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "L Shift",
  ShiftRight: "R Shift",
};

export function learnKeyNames(): void {
  (navigator as WithKeyboard).keyboard
    ?.getLayoutMap?.()
    .then((layout) => {
      printed.value = new Map([...layout, ...printed.value]);
    })
    .catch(() => {});
  const learn = ({ code, key, shiftKey, altKey }: KeyboardEvent): void => {
    if (key?.trim().length !== 1 || shiftKey || altKey || printed.value.get(code) === key) return;
    printed.value = new Map(printed.value).set(code, key);
  };
  addEventListener("keydown", learn, true);
}

export function keyName(code: string): string {
  // AZERTY's top row types symbols, but its keys still carry the digits.
  if (/^(Digit|Numpad)/.test(code)) return code.replace("Digit", "").replace("Numpad", "Num ");
  return WORDS[code] ?? printed.value.get(code)?.toUpperCase() ?? code.replace(/^Key/, "");
}
