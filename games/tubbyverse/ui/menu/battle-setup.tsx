// The modes, each of which but the ladder starts its match, and the picks that they share.

import { useState } from "preact/hooks";
import { connectedPads } from "../../../../web/input/gamepad.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { Button, classes, type Tone } from "../../../../web/widgets/button.tsx";
import { useListener } from "../../../../web/widgets/effects.ts";
import { speaker } from "../../../../web/widgets/icons.ts";
import { counted } from "../../../../web/words.ts";
import { choicesOf, choose, peopleAllowed, startChosen } from "../choices.ts";
import type { Mode } from "../messages.gen.ts";
import { Formation } from "./formation.tsx";
import type { PlaceProps } from "./places.ts";
import { Screen } from "./screen.tsx";
import { Stage } from "./stage.tsx";
import { LevelStepper, type Option, Stepper } from "./stepper.tsx";

const TONES: Record<Mode, Tone> = {
  duel: "red",
  team: "blue",
  survival: "green",
  ffa: "purple",
  chaos: "red",
  mission: "blue",
  ladder: "gold",
};

function usePadCount(): number {
  const [count, setCount] = useState(connectedPads().length);
  useListener("gamepadconnected", () => setCount(connectedPads().length));
  useListener("gamepaddisconnected", () => setCount(connectedPads().length));
  return count;
}

function devicesText(pads: number, people: number): string {
  if (pads === 0) return "No gamepad. Press a button on one for each further person.";
  const connected = `${counted(pads, "gamepad")} connected.`;
  return pads < people ? `${connected} Player 1 has the keys or the screen.` : connected;
}

export function BattleSetup({ menu, go }: PlaceProps) {
  const match = useMatch();
  const pads = usePadCount();
  const { mode, level, arena, fighters, people, chapter, speech } = choicesOf(menu);
  const [firstFoe] = useState(fighters[1]);
  const roster = menu.characters.map(
    ({ key, character }): Option<string> => [key, character.sheet.name],
  );
  const seat = (index: number, cpu = "") => (
    <Stepper
      label={index < people ? `Player ${index + 1}` : `Fighter ${index + 1}`}
      note={index < people ? "" : cpu}
      options={index === 0 ? roster : [["", "By chance"], ...roster]}
      value={fighters[index] ?? ""}
      onChange={(key) =>
        choose({ fighters: fighters.map((old, at) => (at === index ? key : old)) })
      }
    />
  );
  const chapters = menu.chapters
    .filter((card) => card.chapter.fighter === fighters[0])
    .map(({ key, chapter }): Option<string> => [key, chapter.title]);
  const picked = fighters.flatMap((key) => menu.characters.find((card) => card.key === key) ?? []);
  return (
    <Screen
      title="Choose a mode"
      class="tv-menu-battle"
      onBack={() => go({ name: "title" })}
      corner={
        <Button
          label="Speech"
          tone={speech ? "green" : "plain"}
          pressed={speech}
          icon={speaker}
          onPress={() => choose({ speech: !speech })}
        >
          <small>
            Speech <span data-mark={speech ? "on" : "off"} />
          </small>
        </Button>
      }
    >
      <Stage characters={picked.map(({ character }) => character)} arena={arena}>
        <div class="tv-menu-under">
          {seat(0)}
          <Stepper
            label="Arena"
            note={menu.arenas.find((card) => card.arena === arena)?.hazard}
            options={menu.arenas.map((card) => [card.arena, card.title])}
            value={arena}
            onChange={(id) => choose({ arena: id })}
          />
        </div>
      </Stage>
      <section>
        <div class="tv-menu-modes">
          {menu.modes.map((card) => (
            <Button
              key={card.mode}
              label={card.title}
              tone={TONES[card.mode]}
              class={classes(card.mode === "ladder" && "tv-menu-to-ladder")}
              first={card.mode === mode}
              onPress={() =>
                card.mode === "ladder"
                  ? go({ name: "ladder" })
                  : startChosen(match, menu, card.mode, fighters[1] !== firstFoe)
              }
            >
              <Formation mode={card.mode} />
              {card.title}
              {card.mode === "ladder"
                ? people > 1 && <small>Player 1 only</small>
                : people > card.fighters && <small>Players 1 to {card.fighters} only</small>}
            </Button>
          ))}
        </div>
        <div class="tv-menu-picks">
          <LevelStepper level={level} />
          <Stepper
            label="People"
            options={Array.from({ length: peopleAllowed() }, (_, at) => [at + 1, `${at + 1}`])}
            value={people}
            onChange={(count) => choose({ people: count })}
          />
          {seat(1, "foe or ally")}
          {seat(2, "foe")}
          {seat(3, "foe")}
          <Stepper
            label="Mission chapter"
            options={[["", chapters.length > 0 ? "Next one" : "None written"], ...chapters]}
            value={chapter}
            onChange={(key) => choose({ chapter: key })}
          />
          <p>{devicesText(pads, people)}</p>
        </div>
      </section>
    </Screen>
  );
}
