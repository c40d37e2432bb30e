// The level and the two switches, which the settings remember.
import { changeSettings, settings } from "../../../web/settings/settings.ts";
import { useSignal } from "../../../web/signal.ts";
import { Button } from "../../../web/widgets/button.tsx";
import type { Level } from "./messages.gen.ts";

interface Options {
  level: Level;
  timing: boolean;
  fast: boolean;
}

export const LEVEL_NAMES: Record<Level, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

export function useOptions(): Options {
  const { picks } = useSignal(settings);
  const level = picks["gladiator.level"];
  return {
    level: level === "easy" || level === "hard" ? level : "normal",
    timing: picks["gladiator.timing"] !== false,
    fast: picks["gladiator.fast"] === true,
  };
}

export function setOption<Name extends keyof Options>(name: Name, value: Options[Name]): void {
  changeSettings({ picks: { ...settings.value.picks, [`gladiator.${name}`]: value } });
}

const SWITCHES = [
  { name: "timing", label: "Timing" },
  { name: "fast", label: "Double speed" },
] as const;

export function Switches() {
  const options = useOptions();
  return (
    <div class="gl-row gl-switches">
      {SWITCHES.map(({ name, label }) => (
        <Button
          key={name}
          label={label}
          tone="plain"
          pressed={options[name]}
          onPress={() => setOption(name, !options[name])}
        >
          {label}
          <b>{options[name] ? "On" : "Off"}</b>
        </Button>
      ))}
    </div>
  );
}
