// Who waits down the road.
import { useState } from "preact/hooks";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { Picture } from "../art/picture.tsx";
import { PORTRAITS } from "../art/portraits.ts";
import type { NextFoe } from "../messages.gen.ts";

export function FoeBust({ foe }: { foe: NextFoe }) {
  return (
    <span class={classes("gl-bust", (foe.elite || foe.boss) && "great")}>
      <Picture of={PORTRAITS[foe.kind]} />
      <small>{shortNumber(foe.health)}</small>
    </span>
  );
}

export function Next({ foes }: { foes: readonly NextFoe[] }) {
  const [picked, pick] = useState(0);
  return (
    <section class="gl-slab gl-next">
      {foes.map((foe, mark) => (
        <Button
          key={mark}
          bare
          class="gl-niche"
          label={`${foe.name}, ${foe.health} health`}
          pressed={mark === picked}
          onPress={() => pick(mark)}
        >
          <FoeBust foe={foe} />
        </Button>
      ))}
      <p>
        <b>Next: {foes[picked]?.name}</b>
        {foes[picked]?.tactic}
      </p>
    </section>
  );
}
