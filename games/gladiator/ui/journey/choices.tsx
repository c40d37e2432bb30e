// A stop on the road and the spoils: a few large cards, of which he takes one.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { Button, classes, type Tone } from "../../../../web/widgets/button.tsx";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { arrow, PATHS, TALES } from "../art/emblems.ts";
import { GearPicture } from "../art/gear.tsx";
import { Picture } from "../art/picture.tsx";
import { RELICS } from "../art/relics.ts";
import { type PanelProps, useAnswer } from "../hooks.tsx";
import type { DealCard, Measure, Panel, RelicCard } from "../messages.gen.ts";
import { TopBar } from "../top-bar.tsx";
import { Changes, Footnotes, MeasureSign } from "./changes.tsx";
import { PATH_LOOKS } from "./map.tsx";

interface Card {
  name: string;
  picture: ComponentChildren;
  tone: Tone;
  /** Gives it its family's colours. */
  relic?: RelicCard;
  body: ComponentChildren;
  refusal?: string;
}

interface CardsProps extends PanelProps {
  class?: string;
  heading: ComponentChildren;
  cards: Card[];
  foot: ComponentChildren;
}

function Cards({ panel, heading, cards, foot, ...rest }: CardsProps) {
  const answer = useAnswer({ panel });
  useLayoutEffect(guardAgainstMashing, []);
  const first = cards.findIndex(({ refusal }) => !refusal);
  return (
    <Menu class={classes("overlay pausable gl-choice", rest.class)}>
      <TopBar panel={panel} />
      {heading}
      <div class="gl-cards">
        {cards.map(({ name, picture, tone, relic, body, refusal }, pick) => (
          <Button
            key={name}
            bare
            class={classes("gl-slab gl-card", relic?.family)}
            tone={tone}
            first={pick === first}
            disabled={!!refusal}
            onPress={() => answer({ pick })}
          >
            <span class="gl-alcove">{picture}</span>
            <span class="gl-scroll">
              <b>{name} </b>
              {body}
              {refusal && <span class="gl-refusal">{refusal}</span>}
            </span>
          </Button>
        ))}
      </div>
      {foot}
    </Menu>
  );
}

function relicCard(relic: RelicCard): Card {
  const picture = <Picture of={RELICS[relic.relic]} />;
  return { name: relic.name, picture, tone: "purple", relic, body: relic.text };
}

const GAINS: Partial<Record<Measure, Tone>> = {
  damage: "red",
  most_health: "blue",
  health: "green",
  gold: "gold",
};

/** A deal is pictured by the chief thing that it gives. */
function lookOf(
  { changes, remarks }: DealCard,
  { hero, stop }: Panel,
): Pick<Card, "picture" | "tone"> {
  const gains = changes.filter(({ from, to }) => to > from).map(({ measure }) => measure);
  const measure = gains.find((one) => one !== "favour");
  if (!measure) {
    const eventful = remarks.some(({ tone }) => tone === "good") || changes.length > 0;
    const tale = eventful && stop?.tale;
    return {
      picture: <Picture of={tale ? TALES[tale] : arrow} />,
      tone: tale ? "purple" : "plain",
    };
  }
  const gear = measure === "damage" ? hero.weapon : measure === "most_health" && hero.armour;
  return {
    picture: gear ? <GearPicture gear={gear} /> : <MeasureSign measure={measure} />,
    tone: GAINS[measure] ?? "plain",
  };
}

function dealCard(deal: DealCard, panel: Panel): Card {
  const { label, gains, gives_up, refusal } = deal;
  // Each of a merchant's is "Buy".
  const short = label === "Buy";
  const body = (
    <>
      {gains && (
        <span class="gl-remark">
          {!short && `${gains.name}: `}
          {gains.text}{" "}
        </span>
      )}
      {gives_up && <span class="gl-remark danger">You lose your {gives_up.name}. </span>}
      <Changes of={deal} />
    </>
  );
  const look = gains ? relicCard(gains) : lookOf(deal, panel);
  return { ...look, name: gains && short ? `${label} ${gains.name}` : label, body, refusal };
}

export function Stop({ panel }: PanelProps) {
  const { stop, glossary } = panel;
  if (!stop) return null;
  const heading = (
    <header class={`gl-slab gl-tale tone-${PATH_LOOKS[stop.path].tone}`}>
      <span class="gl-alcove">
        <Picture of={stop.tale ? TALES[stop.tale] : PATHS[stop.path]} />
      </span>
      <h1 class="inked">{stop.title}</h1>
      <p>{stop.text}</p>
    </header>
  );
  const texts = stop.deals.flatMap(({ gains, remarks }) => [
    gains?.text ?? "",
    ...remarks.map(({ text }) => text),
  ]);
  return (
    // A merchant's shelf is a new menu after each sale, so that the focus is not lost.
    <Cards
      key={stop.deals.length}
      panel={panel}
      class="gl-stop"
      heading={heading}
      cards={stop.deals.map((deal) => dealCard(deal, panel))}
      foot={<Footnotes glossary={glossary} texts={texts} />}
    />
  );
}

export function Spoils({ panel }: PanelProps) {
  const { offer, glossary } = panel;
  return (
    <Cards
      panel={panel}
      heading={
        <h1 class="ribbon inked tone-red">
          <span>Take one relic</span>
        </h1>
      }
      cards={offer.map(relicCard)}
      foot={<Footnotes glossary={glossary} texts={offer.map(({ text }) => text)} />}
    />
  );
}
