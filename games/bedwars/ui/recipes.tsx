// What the hero holds, and what his perks can evolve into.
import { classes } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { Pips } from "../../../web/widgets/readouts.tsx";
import { PERKS } from "./emblems.ts";
import { useView } from "./hooks.ts";
import type { HeldPerk, Panel, Recipe } from "./messages.gen.ts";
import { WeaponIcon } from "./weapon-icons.tsx";
import "./recipes.css";

function Ingredient({ perk, of, plus }: { perk: HeldPerk; of: number; plus?: boolean }) {
  return (
    <span class={`bw-ingredient tone-${PERKS[perk.id].tone}`}>
      {plus && "+ "}
      {perk.name}
      <Pips rank={perk.rank} of={of} />
    </span>
  );
}

/** On a perk's card, which shows that perk's own rank. */
export function Lead({ recipe }: { recipe: Recipe }) {
  const partner = recipe.pair[1];
  const evolves = recipe.picks_left === 0;
  return (
    <span class={classes("bw-recipe", evolves && "evolved")}>
      <WeaponIcon weapon={recipe.id} />
      <b>{recipe.name}</b>
      {evolves && <small>{recipe.text}</small>}
      {!evolves && partner && <Ingredient perk={partner} of={recipe.max_rank} plus />}
    </span>
  );
}

export function Held({ panel: { perks, weapons } }: { panel: Panel }) {
  if (perks.length === 0) return null;
  return (
    <ul class="bw-held" aria-label="Your perks">
      {weapons.map(({ id, name }) => (
        <li key={id} class="bw-held-weapon" aria-label={name}>
          <WeaponIcon weapon={id} />
        </li>
      ))}
      {perks.map(({ id, name, rank }) => (
        <li key={id} class={`emblem tone-${PERKS[id].tone}`} aria-label={`${name}, rank ${rank}`}>
          <Icon shape={PERKS[id].icon} />
          <b class="inked">{rank}</b>
        </li>
      ))}
    </ul>
  );
}

function Entry({ recipe }: { recipe: Recipe }) {
  const { picks_left: left } = recipe;
  return (
    <li class={classes("bw-recipe", left === 0 && "evolved", left === null && "closed")}>
      <WeaponIcon weapon={recipe.id} />
      <b>
        {recipe.name}
        {left === null && <i>No room</i>}
        {left === 0 && <i>Yours</i>}
      </b>
      <small>{recipe.text}</small>
      {recipe.pair.map((perk) => (
        <Ingredient key={perk.id} perk={perk} of={recipe.max_rank} />
      ))}
    </li>
  );
}

/** For the pause screen. */
export function Book({ panel }: { panel: Panel }) {
  const { rule, recipes } = useView().call("recipes", {});
  return (
    <section class="bw-book" aria-label="Evolutions">
      <header>
        <Held panel={panel} />
        <p class="card-text">{rule}</p>
      </header>
      <ul class="bw-recipes">
        {recipes.map((recipe) => (
          <Entry key={recipe.id} recipe={recipe} />
        ))}
      </ul>
    </section>
  );
}
