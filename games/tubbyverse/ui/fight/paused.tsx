import type { Play } from "../../../../web/play/play.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import type { Panel } from "../messages.gen.ts";

/** Any item can be dropped into the fight from here. */
export function Paused({ play, panel }: { play: Play; panel: Panel }) {
  if (panel.story || panel.outcome || panel.loot.length === 0) return null;
  const spawn = (index: number): void => {
    play.command({ spawn: index });
    play.resume();
  };
  return (
    <section class="tf-spawner" aria-label="Spawn in arena">
      <h3>{panel.can_spawn ? "Spawn in arena" : "Spawn in arena: one every 3 s, 12 at a time"}</h3>
      <div class="scrolls">
        {panel.loot.map(({ name, bonus }, index) => (
          <Button
            key={index}
            tone="purple"
            label={`Spawn ${name}, ${bonus}`}
            disabled={!panel.can_spawn}
            onPress={() => spawn(index)}
          >
            <b>{name}</b> <small>{bonus}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}
