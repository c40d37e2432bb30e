// The fork in the road and the spoils: a few large cards, of which he takes one.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { Button, type Tone } from "../../../../web/widgets/button.tsx";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { campfire, chest, RELICS, skull } from "../art/emblems.ts";
import { type Drawing, Picture } from "../art/picture.tsx";
import { type PanelProps, useAnswer } from "../hooks.tsx";
import type { PathCard } from "../messages.gen.ts";
import { TopBar } from "../top-bar.tsx";
import { FoeBust } from "./next.tsx";

interface Card {
  name: string;
  text: string;
  drawing: Drawing;
  tone: Tone;
  foot?: ComponentChildren;
}

function Cards({ title, cards, ...props }: PanelProps & { title: string; cards: Card[] }) {
  const answer = useAnswer(props);
  useLayoutEffect(guardAgainstMashing, []);
  return (
    <Menu class="overlay pausable gl-choice">
      <TopBar {...props} />
      <h1 class="ribbon inked tone-red">
        <span>{title}</span>
      </h1>
      <div class="gl-cards">
        {cards.map(({ name, text, drawing, tone, foot }, pick) => (
          <Button
            key={name}
            bare
            class="gl-slab gl-card"
            tone={tone}
            first={pick === 0}
            onPress={() => answer({ pick })}
          >
            <span class="gl-alcove">
              <Picture of={drawing} />
            </span>
            <span class="gl-scroll">
              <b>{name}</b>
              {text}
              {foot}
            </span>
          </Button>
        ))}
      </div>
    </Menu>
  );
}

function cardOf({ path, amount, foes }: PathCard): Card {
  const foot = (
    <span class="gl-waiting">
      {foes.map((foe, mark) => (
        <span key={mark} role="img" aria-label={foe.name}>
          <FoeBust foe={foe} />
        </span>
      ))}
    </span>
  );
  if (path === "elite") {
    return {
      name: "Elite fight",
      text: "A harder foe, for more gold and a relic.",
      drawing: skull,
      tone: "red",
      foot,
    };
  }
  if (path === "treasure") {
    return {
      name: "Treasure",
      text: `Take ${amount} gold, then fight on.`,
      drawing: chest,
      tone: "gold",
      foot,
    };
  }
  const text = `${amount > 0 ? `Heal ${amount}` : "You are unhurt. Rest"} and refill your flask.`;
  return { name: "Rest", text, drawing: campfire, tone: "green", foot };
}

export function Fork(props: PanelProps) {
  return <Cards {...props} title="Choose your road" cards={props.panel.paths.map(cardOf)} />;
}

export function Spoils(props: PanelProps) {
  const cards = props.panel.offer.map(
    (card): Card => ({ ...card, drawing: RELICS[card.relic], tone: "purple" }),
  );
  return <Cards {...props} title="Take one relic" cards={cards} />;
}
