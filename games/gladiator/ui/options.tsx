// The level and the two switches, which the settings remember.
import { MenuPicks } from "../../../web/settings/picks.ts";
import { Button } from "../../../web/widgets/button.tsx";
import type { Level } from "./messages.gen.ts";
import { LevelValues } from "./messages.gen.ts";

interface Options {
  level: Level;
  timing: boolean;
  fast: boolean;
}

const picks = new MenuPicks<Options>("gladiator");

export function options(): Options {
  return {
    level: picks.oneOf("level", LevelValues) ?? "normal",
    timing: picks.read("timing") !== false,
    fast: picks.read("fast") === true,
  };
}

export function setOption<Name extends keyof Options>(name: Name, value: Options[Name]): void {
  picks.change({ [name]: value });
}

const SWITCHES = [
  { name: "timing", label: "Timing" },
  { name: "fast", label: "Double speed" },
] as const;

export function Switches() {
  const chosen = options();
  return (
    <div class="gl-row gl-switches">
      {SWITCHES.map(({ name, label }) => (
        <Button
          key={name}
          label={label}
          tone="plain"
          pressed={chosen[name]}
          onPress={() => setOption(name, !chosen[name])}
        >
          {label}
          <b data-mark={chosen[name] ? "On" : "Off"} />
        </Button>
      ))}
    </div>
  );
}
