// The level, rank, gladiator and two switches, which the settings remember.
import { MenuPicks } from "../../../web/settings/picks.ts";
import { Button } from "../../../web/widgets/button.tsx";
import type { Champion, Level } from "./messages.gen.ts";
import { ChampionValues, LevelValues } from "./messages.gen.ts";

interface Options {
  level: Level;
  /** Above hard. */
  rank: number;
  champion: Champion;
  timing: boolean;
  fast: boolean;
}

const picks = new MenuPicks<Options>("gladiator");

export function options(): Options {
  return {
    level: picks.oneOf("level", LevelValues) ?? "normal",
    rank: Number(picks.read("rank")) || 0,
    champion: picks.oneOf("champion", ChampionValues) ?? "veteran",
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
