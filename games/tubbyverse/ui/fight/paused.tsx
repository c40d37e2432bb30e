import { useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { DialogButton } from "../../../../web/widgets/dialog.tsx";
import { useTell } from "../hooks.ts";
import type { Panel } from "../messages.gen.ts";
import { book } from "./icons.ts";
import { MoveList } from "./lessons.tsx";

/** Any item can be dropped into the fight from here. */
function Spawner({ panel }: { panel: Panel }) {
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

export function Paused({ panel }: { panel: Panel }) {
  const fighter = panel.fighters[panel.seat];
  return (
    <>
      <Spawner panel={panel} />
      {fighter && (
        <DialogButton
          class="tf-how"
          tone="plain"
          icon={book}
          opens={(onClose) => <MoveList fighter={fighter} onClose={onClose} />}
        >
          How to fight
        </DialogButton>
      )}
    </>
  );
}
