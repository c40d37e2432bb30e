// What every scene of a run shows along the top.

import { useMatch } from "../../../web/play/hooks.ts";
import { PauseButton } from "../../../web/play/pause.tsx";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Coin } from "../../../web/widgets/icon.tsx";
import { usePageFlag } from "../../../web/widgets/page-flag.ts";
import { Bar, Counter } from "../../../web/widgets/readouts.tsx";
import { bolt, heart, laurel, skull } from "./art/emblems.ts";
import { Picture } from "./art/picture.tsx";
import { RELICS } from "./art/relics.ts";
import type { PanelProps } from "./hooks.tsx";
import type { Act, Panel, RelicCard } from "./messages.gen.ts";
import { options, setOption } from "./options.tsx";

export const ACT_NAMES: Record<Act, string> = {
  forest: "Act I",
  camp: "Act II",
  castle: "Act III",
};

/** It pulses each time that the relic works. */
export function Medallion({
  card,
}: {
  card: Pick<RelicCard, "relic" | "family"> & Partial<RelicCard>;
}) {
  return (
    <i
      key={card.uses}
      class={classes("gl-medallion", card.family, !!card.uses && "used", card.spent && "spent")}
    >
      <Picture of={RELICS[card.relic]} />
    </i>
  );
}

function Track({ panel }: { panel: Panel }) {
  const { fights_won: won, fights_in_act: fights } = panel;
  const at = won % fights;
  const name = panel.mode === "endless" ? `Wave ${won + 1}` : ACT_NAMES[panel.act];
  // Past a boss he is still in its land, until he reaches the next gate.
  const cleared = Math.floor(won / fights) % 3 !== Object.keys(ACT_NAMES).indexOf(panel.act);
  const done = cleared || panel.scene === "won" ? fights : at;
  return (
    <div class="gl-track" role="img" aria-label={`${name}: ${done} of ${fights} fights won`}>
      {name}
      {Array.from({ length: fights }, (_, fight) => (
        <i key={fight} class={classes(fight < done && "won", fight === done && "here")}>
          {fight === fights - 1 && <Picture of={skull} />}
        </i>
      ))}
    </div>
  );
}

export function TopBar({ panel }: PanelProps) {
  const match = useMatch();
  const { health, most_health, stamina, most_stamina } = panel.hero;
  const { fast } = options();
  usePageFlag("top-bar");
  return (
    <header class="gl-top">
      <div class="gl-vitals">
        <Picture of={heart} />
        <Bar label="Health" tone="red" fill={health / most_health}>
          {health}/{most_health}
        </Bar>
        <span class="gl-stamina" role="img" aria-label={`Stamina: ${stamina} of ${most_stamina}`}>
          {Array.from({ length: most_stamina }, (_, pip) => (
            <i key={pip} class={classes(pip >= stamina && "spent")}>
              <Picture of={bolt} />
            </i>
          ))}
        </span>
        {panel.relics.length > 0 && (
          <Button bare class="gl-relics" label="Relics" onPress={() => match.pause()}>
            <span>
              {panel.relics.map((card) => (
                <span key={card.relic} data-tip={`${card.name}: ${card.text}`}>
                  <Medallion card={card} />
                </span>
              ))}
            </span>
          </Button>
        )}
      </div>
      <Counter label="Gold" icon={<Coin />} value={panel.gold} />
      <Track panel={panel} />
      <div class="gl-favour">
        <Picture of={laurel} />
        <Bar label="The crowd's favour" tone="gold" fill={panel.favour / 100}>
          Crowd
        </Bar>
      </div>
      <div class="gl-corner">
        <Button
          label="Double speed"
          round
          tone={fast ? "gold" : "plain"}
          pressed={fast}
          onPress={() => setOption("fast", !fast)}
        >
          <span data-mark={fast ? "2×" : "1×"} />
        </Button>
        <PauseButton />
      </div>
    </header>
  );
}

export function Announcement({ panel: { announcement } }: { panel: Panel }) {
  return (
    announcement && (
      <p key={announcement.id} class={`gl-announcement inked ${announcement.tone}`} role="status">
        {announcement.text}
        <small>{announcement.detail}</small>
      </p>
    )
  );
}
