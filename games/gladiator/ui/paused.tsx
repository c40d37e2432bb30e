// In the pause dialog: the switches, the map, and what each part of his build and of the fight does.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../web/widgets/button.tsx";
import { arrow, bolt, CONDITIONS, eye, laurel, skull, swap } from "./art/emblems.ts";
import { GearPicture } from "./art/gear.tsx";
import { Picture } from "./art/picture.tsx";
import { FACES, PORTRAITS } from "./art/portraits.ts";
import { type PanelProps, useTell } from "./hooks.tsx";
import { MapButton } from "./journey/map.tsx";
import type { Panel, Source } from "./messages.gen.ts";
import { Switches } from "./options.tsx";
import { Medallion } from "./top-bar.tsx";

const RULES = [
  {
    name: "Marked ground",
    text: "Blows fall on the red ground. Step before you act; from further back you hit softer.",
    sign: <Picture of={arrow} />,
  },
  {
    name: "Shove",
    text: "From near, a step in swaps the front two foes. Their marks move too, even onto each other.",
    sign: <Picture of={swap} />,
  },
  {
    name: "Stamina",
    text: "Attack gives it back. A Heavy Strike spends it, and breaks a starred move.",
    sign: <Picture of={bolt} />,
  },
  {
    name: "The crowd",
    text: "It likes kills, breaks and timing. When its bar fills you get gold and full stamina.",
    sign: <Picture of={laurel} />,
  },
];

function guideTo({ foes, hero, glossary }: Panel) {
  const badges = [...glossary, ...[hero, ...foes].flatMap((fighter) => fighter.badges)].filter(
    (badge, index, all) => all.findIndex(({ name }) => name === badge.name) === index,
  );
  return [
    ...foes.map(({ name, tactic, kind }) => ({
      name,
      text: tactic,
      sign: <Picture of={PORTRAITS[kind]} />,
    })),
    ...RULES,
    ...badges.map((badge) => ({ ...badge, sign: <Picture of={CONDITIONS[badge.condition]} /> })),
  ];
}

function buildOf({ relics, traits, hero, champion }: Panel) {
  const signs: Record<Source, ComponentChildren> = {
    weapon: <GearPicture gear={hero.weapon} />,
    armour: <GearPicture gear={hero.armour} />,
    champion: <Picture of={FACES[champion]} />,
    omen: <Picture of={eye} />,
    twist: <Picture of={skull} />,
  };
  return [
    ...relics.map((card) => ({ ...card, sign: <Medallion card={card} /> })),
    ...traits.map((card) => ({ ...card, sign: signs[card.source] })),
  ];
}

export function Paused({ panel }: PanelProps) {
  const tell = useTell();
  useLayoutEffect(() => {
    tell({ reading: true });
    return () => tell({ reading: false });
  }, []);
  const [{ page, picked }, turn] = useState({
    page: panel.relics.length > 0 ? "Build" : "Guide",
    picked: 0,
  });
  const notes = page === "Guide" ? guideTo(panel) : buildOf(panel);
  const note = notes[picked];
  return (
    <>
      <div class="gl-notes">
        <div class="scrolls" data-group data-list>
          {notes.map(({ name, sign }, index) => (
            <Button
              key={index}
              bare
              class="gl-niche"
              label={name}
              pressed={index === picked}
              onPress={() => turn({ page, picked: index })}
            >
              {sign}
            </Button>
          ))}
        </div>
        <p>
          <b>{note?.name}</b>
          {note?.text}
        </p>
      </div>
      <div class="gl-row">
        {["Build", "Guide"].map((name) => (
          <Button
            key={name}
            tone={name === page ? "blue" : "plain"}
            pressed={name === page}
            onPress={() => turn({ page: name, picked: 0 })}
          >
            {name}
          </Button>
        ))}
        <MapButton panel={panel} />
      </div>
      <Switches />
    </>
  );
}
