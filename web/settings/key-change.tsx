// Tells the player what a new key would cost, before anything loses it.
import { findGame } from "../catalog.ts";
import { type Control, keysOf } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";
import { holdersOf, menusNeed, rebind } from "../input/remapping.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { showToast } from "../widgets/toast.tsx";
import { changeSettings, controls, settings } from "./settings.ts";

export interface KeyChange {
  control: Control;
  slot: number;
  code: string;
}

function namesOf(named: readonly Control[]): string {
  const names = named.map(({ game, label }) =>
    game ? `${findGame(game)?.title}'s “${label}”` : `“${label}”`,
  );
  return new Intl.ListFormat("en-GB").format(names);
}

/** Whether every other control would have as many keys as before, and the menus theirs. */
export function isHarmless({ control, slot, code }: KeyChange): boolean {
  const { losing, stranded } = rebind(settings.value.keys, controls, control, slot, code);
  return !menusNeed(code, control) && losing.length + stranded.length === 0;
}

export function applyKeyChange({ control, slot, code }: KeyChange): void {
  const old = keysOf(settings.value.keys, control)[slot] ?? "";
  const { keys, swapped } = rebind(settings.value.keys, controls, control, slot, code);
  changeSettings({ keys });
  if (swapped.length === 0) return;
  showToast(`${namesOf(swapped)} lost ${keyName(code)} and got ${keyName(old)} in its place.`);
}

export function KeyQuestion({ change, onClose }: { change: KeyChange; onClose(): void }) {
  const { control, slot, code } = change;
  const { keys } = settings.value;
  const key = keyName(code);
  const { swapped, losing, stranded } = rebind(keys, controls, control, slot, code);
  const all = holdersOf(keys, controls, control, code);
  const refusal = menusNeed(code, control)
    ? `Menus and dialogs would lose it${all.length > 0 ? `, and so would ${namesOf(all)}` : ""}.`
    : stranded.length > 0 &&
      `${namesOf(stranded)} would lose it and have no key left. Set another key there first.`;
  const old = keyName(keysOf(keys, control)[slot] ?? "");
  const take = (): void => {
    applyKeyChange(change);
    onClose();
  };
  return (
    <Dialog title={`${key} is in use`} class="failure" onClose={onClose}>
      <p role="alert">
        {refusal && `“${control.label}” cannot have ${key}. ${refusal}`}
        {!refusal && swapped.length > 0 && `${namesOf(swapped)} would lose ${key} and get ${old}. `}
        {!refusal && losing.length > 0 && `${namesOf(losing)} would lose ${key} and keep one key.`}
      </p>
      <div class="button-row">
        <Button first={!!refusal} onPress={onClose}>
          {refusal ? "OK" : "Cancel"}
        </Button>
        {!refusal && (
          <Button tone="green" first onPress={take}>
            Take it
          </Button>
        )}
      </div>
    </Dialog>
  );
}
