// A value between two arrows, which only whoever may change it has.
import type { ComponentChildren } from "preact";
import { Button, classes } from "../../widgets/button.tsx";
import type { RoomView } from "../messages.gen.ts";
import type { Option, RoomSetting } from "../options.ts";
import { settingOf } from "../room-view.ts";
import * as icons from "./icons.ts";

interface StepperProps {
  labels: readonly [back: string, forth: string];
  class?: string;
  /** Left out for those who only look. */
  step?(by: number): void;
  stuck?: readonly [back: boolean, forth: boolean];
  children: ComponentChildren;
}

export function Stepper({ labels, step, stuck, children, ...rest }: StepperProps) {
  const arrow = (side: 0 | 1): ComponentChildren =>
    step && (
      <Button
        bare
        class="on-tool"
        label={labels[side]}
        disabled={stuck?.[side]}
        icon={side ? icons.next : icons.previous}
        onPress={() => step(2 * side - 1)}
      />
    );
  return (
    <div class={classes("on-stepper", rest.class)}>
      {arrow(0)}
      <output class="inked">{children}</output>
      {arrow(1)}
    </div>
  );
}

interface OptionsProps {
  what: string;
  options: readonly Option[];
  chosen: string | undefined;
  choose?(id: string): void;
}

export function Options({ what, options, chosen, choose }: OptionsProps) {
  const index = options.findIndex(({ id }) => id === chosen);
  const option = options[index];
  if (!option) return null;
  return (
    <Stepper
      labels={[`Previous ${what}`, `Next ${what}`]}
      class={classes(`on-${what}`, option.class)}
      step={choose && ((by) => choose((options.at((index + by) % options.length) ?? option).id))}
    >
      {option.picture}
      {option.name}
    </Stepper>
  );
}

interface SettingsProps {
  room: RoomView;
  settings: readonly RoomSetting[] | undefined;
  choose?(to: Partial<RoomView["choice"]>): void;
}

export function Settings({ room, settings = [], choose }: SettingsProps) {
  const set = (key: string, value: string): void =>
    choose?.({
      settings: room.choice.settings.map((one) => (one.key === key ? { key, value } : one)),
    });
  return (
    <>
      {settings.map(({ key, name, options }) => (
        <Options
          key={key}
          what={name}
          options={options}
          chosen={settingOf(room, key)}
          choose={choose && ((value) => set(key, value))}
        />
      ))}
    </>
  );
}
