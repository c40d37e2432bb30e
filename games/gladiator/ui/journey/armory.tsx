// The Armory: a card for each line of gear, beside the gladiator who wears what is bought.
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Coin } from "../../../../web/widgets/icon.tsx";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { arrow, dagger, heart } from "../art/emblems.ts";
import { GearPicture } from "../art/gear.tsx";
import { Picture } from "../art/picture.tsx";
import { type PanelProps, SceneWindow, useAnswer } from "../hooks.tsx";
import type { Command, Stall } from "../messages.gen.ts";
import { TopBar } from "../top-bar.tsx";
import { Next } from "./next.tsx";

interface StallProps {
  stall: Stall;
  /** Of what he now holds, or wears. */
  strength: number;
  answer(answer: Partial<Command>): void;
}

function StallCard({ stall, strength, answer }: StallProps) {
  const { line, owned, offered, worn, weapon } = stall;
  const shown = offered ?? owned;
  if (!shown) return null;
  const gain = shown.strength - strength;
  const rank = shown.legendary
    ? "legendary tone-gold"
    : shown.enchanted
      ? "tone-purple"
      : weapon
        ? "tone-red"
        : "tone-blue";
  return (
    <section class={classes("gl-slab gl-stall", rank)}>
      <div key={shown.name} class="gl-alcove">
        <GearPicture gear={shown.gear} />
        {stall.suits && <mark>Good match</mark>}
        {shown.legendary && <small class="inked">Legendary</small>}
      </div>
      <p class="gl-scroll">
        <b>{shown.name}</b>
        <span
          class="gl-strength"
          role="img"
          aria-label={`${shown.strength} ${weapon ? "damage" : "health"}`}
        >
          <Picture of={weapon ? dagger : heart} />
          {shown.strength}
          {gain !== 0 && (
            <small class={classes(gain < 0 && "worse")}>
              {gain > 0 ? `+${gain}` : `−${-gain}`}
            </small>
          )}
        </span>
        {stall.virtue}
      </p>
      <Button tone="green" disabled={!stall.affordable} onPress={() => answer({ buy: line })}>
        {offered ? (
          <>
            Buy <span class="unseen">{shown.name} for </span>
            <Coin />
            {shortNumber(stall.price)}
            <span class="unseen"> gold</span>
          </>
        ) : (
          "Sold out"
        )}
      </Button>
      {owned ? (
        <Button class="gl-equip" pressed={worn} onPress={() => answer({ equip: line })}>
          {worn ? "Equipped" : "Equip"} <small>{owned.name}</small>
        </Button>
      ) : (
        <small class="gl-equip">Not owned</small>
      )}
    </section>
  );
}

export function Armory(props: PanelProps) {
  const { stalls, next } = props.panel;
  const answer = useAnswer(props);
  const inUse = (weapon: boolean): number =>
    stalls.find((stall) => stall.worn && stall.weapon === weapon)?.owned?.strength ?? 0;
  return (
    <Menu class="overlay pausable gl-armory">
      <TopBar {...props} />
      <h1 class="ribbon inked tone-red">
        <span>Armory</span>
      </h1>
      <SceneWindow />
      <div class="gl-stalls">
        {stalls.map((stall) => (
          <StallCard
            key={stall.line}
            stall={stall}
            strength={inUse(stall.weapon)}
            answer={answer}
          />
        ))}
      </div>
      <footer data-group>
        <Next foes={next} />
        <Button class="gl-battle" tone="red" first onPress={() => answer({ armory: false })}>
          To battle
          <Picture of={arrow} />
        </Button>
      </footer>
    </Menu>
  );
}
