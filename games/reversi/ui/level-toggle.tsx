import type { ComponentChildren } from "preact";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { titled } from "../../../web/words.ts";
import type { Level } from "./messages.gen.ts";
import { LEVELS } from "./names.ts";

interface LevelToggleProps {
  /** Null when two people play, or an opponent between the levels. */
  level: Level | null;
  /** A line under a level's name, such as the record against it. */
  note?(level: Level): string | undefined;
  onPick(level: Level): void;
  children?: ComponentChildren;
}

export function LevelToggle({ level, note, onPick, children }: LevelToggleProps) {
  return (
    <fieldset class="rv-toggle rv-levels" aria-label="Difficulty">
      {LEVELS.map((offered, strength) => (
        <Button key={offered} bare pressed={offered === level} onPress={() => onPick(offered)}>
          <span class="rv-strength">
            {LEVELS.map((bar, height) => (
              <i key={bar} class={classes(height <= strength && "lit")} />
            ))}
            {note?.(offered) && <small>{note(offered)} </small>}
          </span>
          <b>{titled(offered)}</b>
        </Button>
      ))}
      {children}
    </fieldset>
  );
}
