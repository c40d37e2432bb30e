// Changing keys, so that in every game each control keeps a key and each key has one job.
import { type Control, keysOf, PAUSE, type Remapping } from "./bindings.ts";

/** What giving a key to a control would do. */
export interface Rebinding {
  keys: Remapping;
  /** The controls that get the slot's old key in its place. */
  swapped: Control[];
  /** Those that lose it and keep another. */
  losing: Control[];
  /** Those that would have no key left. With any, `keys` is as it was. */
  stranded: Control[];
}

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`);

/** The menus and the browser keep these keys, so no remapping can lock a player out. */
export function isBindable(code: string): boolean {
  return !/^(|Escape|Tab|Unidentified|F\d+|(Meta|Control|Alt)(Left|Right))$/.test(code);
}

/** Moving and pausing work in menus too, where these keys press buttons or move between them. */
export function menusNeed(code: string, control: Control): boolean {
  if (control.game) return false;
  return /^(Space|(Numpad)?Enter)$/.test(code) || (control === PAUSE && code.startsWith("Arrow"));
}

function meet(one: Control, other: Control): boolean {
  return !one.game || !other.game || one.game === other.game;
}

/** The other controls that have this key in a game where `control` works. */
export function holdersOf(
  remapping: Remapping,
  controls: readonly Control[],
  control: Control,
  code: string,
): Control[] {
  return controls.filter(
    (other) => other !== control && meet(other, control) && keysOf(remapping, other).includes(code),
  );
}

function isFree(keys: Remapping, controls: readonly Control[], control: Control, code: string) {
  if (!isBindable(code) || menusNeed(code, control)) return false;
  return holdersOf(keys, controls, control, code).length === 0;
}

/** Puts `code` in a slot of `target`. Whatever had it gets that slot's old key, where that is free. */
export function rebind(
  remapping: Remapping,
  controls: readonly Control[],
  target: Control,
  slot: number,
  code: string,
): Rebinding {
  const old = keysOf(remapping, target)[slot] ?? "";
  const replaced = (control: Control, by: string): string[] =>
    keysOf(remapping, control).map((key) => (key === code ? by : key));
  const [first = "", second = ""] = replaced(target, old);
  const keys = { ...remapping, [target.id]: slot === 0 ? [code, second] : [first, code] };
  const result: Rebinding = { keys, swapped: [], losing: [], stranded: [] };
  for (const holder of holdersOf(remapping, controls, target, code)) {
    const swaps = isFree(keys, controls, holder, old);
    const left = replaced(holder, swaps ? old : "");
    keys[holder.id] = left;
    result[swaps ? "swapped" : left.some(Boolean) ? "losing" : "stranded"].push(holder);
  }
  return result.stranded.length > 0 ? { ...result, keys: remapping } : result;
}

/**
 * Stored keys may clash, as when a game has been added since. The earlier control keeps a disputed
 * key, and one that is left with none gets the first that is free.
 */
export function mended(remapping: Remapping, controls: readonly Control[]): Remapping {
  const keys = { ...remapping };
  for (const [place, control] of controls.entries()) {
    const own = keysOf(keys, control);
    const kept = own.map((code, slot) =>
      own.indexOf(code) === slot && isFree(keys, controls.slice(0, place), control, code)
        ? code
        : "",
    );
    if (!kept.some(Boolean)) {
      const spare = [...control.keys, ...LETTERS];
      kept[0] = spare.find((code) => isFree(keys, controls, control, code)) ?? "";
    }
    if (kept.join() !== own.join()) keys[control.id] = kept;
  }
  return keys;
}
