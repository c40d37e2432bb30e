import { useLayoutEffect, useState } from "preact/hooks";
import { games } from "../catalog.ts";
import { type Control, keysOf } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";
import { isBindable } from "../input/remapping.ts";
import { Button } from "../widgets/button.tsx";
import { applyKeyChange, isHarmless, type KeyChange, KeyQuestion } from "./key-change.tsx";
import { changeSettings, controls, settings } from "./settings.ts";

const SLOTS = ["key", "other key"];

interface Slot {
  control: Control;
  index: number;
}

/**
 * Gives the next key to the chosen slot, before the menus or the game can see it. Learning a key's
 * name redraws the tab during that key's event, so the listener must outlast a redraw.
 */
function useKeyCapture(
  ask: (change: KeyChange) => void,
): [Slot | null, (slot: Slot | null) => void] {
  const [slot, choose] = useState<Slot | null>(null);
  useLayoutEffect(() => {
    if (!slot) return;
    const done = (): void => choose(null);
    const onKey = (event: KeyboardEvent): void => {
      if (event.code === "Tab") {
        done();
        return;
      }
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      if (isBindable(event.code)) {
        const change = { control: slot.control, slot: slot.index, code: event.code };
        if (isHarmless(change)) applyKeyChange(change);
        else ask(change);
      }
      done();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [slot, ask]);
  return [slot, choose];
}

export function KeysTab() {
  const { keys } = settings.value;
  const [asked, ask] = useState<KeyChange | null>(null);
  const [waiting, setWaiting] = useKeyCapture(ask);

  const slotButton = (control: Control, slot: string, index: number) => {
    const code = keysOf(keys, control)[index];
    const name = code ? keyName(code) : "None";
    const active = waiting?.control === control && waiting.index === index;
    return (
      <Button
        key={slot}
        class="key-slot"
        tone={active ? "gold" : code ? "blue" : "plain"}
        label={`${control.label} ${slot}: ${active ? "press a key" : name}`}
        onPress={() => setWaiting(active ? null : { control, index })}
      >
        <span translate={active || !code}>{active ? "Press…" : name}</span>
      </Button>
    );
  };

  return (
    <div class="settings-grid">
      {[{ id: null, title: "All games" }, ...games].flatMap(({ id, title }) => [
        <h3 key={title}>{title}</h3>,
        ...controls
          .filter((control) => control.game === id)
          .map((control) => (
            <div class="setting" key={control.id}>
              <span class="setting-name">{control.label}</span>
              {SLOTS.map((slot, index) => slotButton(control, slot, index))}
            </div>
          )),
      ])}
      <Button class="settings-wide" tone="red" onPress={() => changeSettings({ keys: {} })}>
        Reset keys
      </Button>
      {asked && <KeyQuestion change={asked} onClose={() => ask(null)} />}
    </div>
  );
}
