import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { Choice } from "../../../web/widgets/menu.tsx";
import { Pips } from "../../../web/widgets/readouts.tsx";
import { PERKS } from "./emblems.ts";
import { useTell } from "./hooks.ts";
import * as icons from "./icons.ts";
import type { OfferCard } from "./messages.gen.ts";
import { ActionPrompt, REROLL_ACTION } from "./prompts.tsx";
import { Lead } from "./recipes.tsx";
import { WeaponIcon } from "./weapon-icons.tsx";

/** A thumb that lands sooner than this was meant for the stick, or for the cards before. */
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
            class={classes("card bw-perk", perk.evolves && "evolves")}
            tone={PERKS[perk.id].tone}
            disabled={!armed}
            onPress={() => tell({ perk: index, offer: offer.number })}
          >
            <span class="emblem">
              <Icon shape={PERKS[perk.id].icon} />
              {perk.leads_to
                .filter((recipe) => recipe.picks_left === 0)
                .map(({ id }) => (
                  <WeaponIcon key={id} weapon={id} />
                ))}
            </span>
            <span class="card-name">{perk.name}</span>
            <span class="card-text">{perk.text}</span>
            <Pips rank={perk.rank + 1} of={perk.max_rank} />
            <span class="bw-leads">
              {perk.leads_to.length > 0 && <small>Evolves into</small>}
              {perk.leads_to.map((recipe) => (
                <Lead key={recipe.id} recipe={recipe} />
              ))}
            </span>
            {perk.evolves && <span class="badge inked">EVOLVES!</span>}
            {perk.rank === 0 && <span class="badge inked">NEW</span>}
            <ActionPrompt index={index} />
          </Button>
        ))}
        {offer.rerolls > 0 && (
          <Button
            class="bw-reroll"
            tone="purple"
            label={`Reroll, ${offer.rerolls} left`}
            icon={icons.dice}
            disabled={!armed}
            onPress={() => tell({ reroll: offer.number })}
          >
            Reroll
            <span class="badge">{offer.rerolls}</span>
            <ActionPrompt index={REROLL_ACTION} />
          </Button>
        )}
      </Choice>
    </section>
  );
}
