import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { Choice } from "../../../web/widgets/menu.tsx";
import { Pips } from "../../../web/widgets/readouts.tsx";
import { PERKS } from "./emblems.ts";
import { useTell } from "./hooks.ts";
import type { OfferCard, Panel } from "./messages.gen.ts";
import { ActionPrompt } from "./prompts.tsx";

/** A thumb that lands sooner than this was meant for the stick. */
const ARMING_MS = 600;

export function PerkOffer({ offer }: { offer: OfferCard }) {
  const tell = useTell();
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="bw-offer" aria-label="Pick a perk">
      <h2 class="ribbon inked tone-gold">
        <span>Level Up!</span>
      </h2>
      <Choice class="bw-perks">
        {offer.perks.map((perk, index) => (
          <Button
            key={perk.id}
            bare
            class="card bw-perk"
            tone={PERKS[perk.id].tone}
            disabled={!armed}
            onPress={() => tell({ perk: index, offer: offer.number })}
          >
            <span class="emblem">
              <Icon shape={PERKS[perk.id].icon} />
            </span>
            <span class="card-name">{perk.name}</span>
            <span class="card-text">{perk.text}</span>
            <Pips rank={perk.rank + 1} of={perk.max_rank} />
            {perk.rank === 0 && <span class="badge inked">NEW</span>}
            <ActionPrompt index={index} />
          </Button>
        ))}
      </Choice>
    </section>
  );
}

export function HeldPerks({ panel }: { panel: Panel }) {
  if (panel.perks.length === 0) return null;
  return (
    <ul class="bw-held" aria-label="Your perks">
      {panel.perks.map(({ id, name, rank }) => (
        <li key={id} class={`tone-${PERKS[id].tone}`}>
          <span class="emblem">
            <Icon shape={PERKS[id].icon} />
          </span>
          {name} {rank > 1 && `×${rank}`}
        </li>
      ))}
    </ul>
  );
}
