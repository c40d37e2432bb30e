import { useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { useTell } from "../hooks.ts";
import type { Panel } from "../messages.gen.ts";

/** Any item can be dropped into the fight from here. */
export function Paused({ panel }: { panel: Panel }) {
  const match = useMatch();
  const tell = useTell();
  if (panel.story || panel.outcome || panel.loot.length === 0) return null;
  const spawn = (index: number): void => {
    tell({ spawn: index });
    match.resume();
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
