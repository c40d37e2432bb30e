// The ladder: one fighter's eight rungs, and what waits on the one that is picked.
import shirt from "@phosphor-icons/core/fill/t-shirt-fill.svg?raw";
import { useState } from "preact/hooks";
import { useMatch } from "../../../../web/play/hooks.ts";
import { Button, type Tone } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { check, lock } from "../../../../web/widgets/icons.ts";
import { choicesOf, choose, climb, nextRung } from "../choices.ts";
import { sword } from "../fight/icons.ts";
import type { Arena, Menu, RungCard } from "../messages.gen.ts";
import type { PlaceProps } from "./places.ts";
import { Screen } from "./screen.tsx";
import { Stage } from "./stage.tsx";
import { LevelStepper, Stepper } from "./stepper.tsx";
import "./ladder.css";

const TONES: Record<Arena, Tone> = { grove: "green", crater: "red", lake: "blue" };

function rivalOf({ rival, mirror }: RungCard): string {
  return rival?.sheet.name ?? (mirror ? "Your double" : "A roster rival");
}

function Briefing({ menu, rung, number }: { menu: Menu; rung: RungCard; number: number }) {
  const arena = menu.arenas.find((card) => card.arena === rung.arena);
  const prizes = [rung.prize_name, rung.rival && `${rung.rival.sheet.name} for the roster`];
  const facts = {
    Rival: rivalOf(rung),
    Arena: [arena?.title, arena?.hazard].filter(Boolean).join(". "),
    Twist: rung.twist,
    [number <= menu.highest_rung ? "Won" : "Prize"]: prizes.filter(Boolean).join(", and "),
  };
  return (
    <article class="tv-ladder-briefing" aria-label="This fight" aria-live="polite">
      <h2>
        Fight {number}: {rung.title}
      </h2>
      <dl>
        {Object.entries(facts)
          .filter(([, text]) => text)
          .map(([label, text]) => (
            <div key={label}>
              <dt>{label}</dt> <dd>{text}</dd>
            </div>
          ))}
      </dl>
    </article>
  );
}

export function Ladder({ menu, go }: PlaceProps) {
  const match = useMatch();
  const { fighters, level } = choicesOf(menu);
  const [picked, pick] = useState<number | null>(null);
  const hero = menu.characters.find(({ key }) => key === fighters[0]);
  const number = picked ?? (hero ? nextRung(menu, hero) : 1);
  const rung = menu.rungs[number - 1];
  if (!hero || !rung) return null;
  const reached = hero.climbed + 1;
  const rival = rung.mirror ? hero.character : rung.rival;
  const changeFighter = (key: string): void => {
    pick(null);
    choose({ fighters: [key, ...fighters.slice(1)] });
  };
  return (
    <Screen title="Ladder" class="tv-ladder" onBack={() => go({ name: "battle" })}>
      <Stage characters={rival ? [hero.character, rival] : [hero.character]} arena={rung.arena}>
        <div class="tv-menu-under">
          <Stepper
            label="Climber"
            note={`${hero.climbed} of ${menu.rungs.length} won`}
            options={menu.characters.map(({ key, character }) => [key, character.sheet.name])}
            value={hero.key}
            onChange={changeFighter}
          />
        </div>
      </Stage>
      <section>
        <div class="tv-ladder-rungs">
          {menu.rungs.map((card, at) => {
            const state = at + 1 < reached ? "won" : at + 1 === reached ? "next" : "locked";
            return (
              <Button
                key={card.title}
                class={`tv-ladder-${state}`}
                tone={TONES[card.arena]}
                pressed={at + 1 === number}
                onPress={() => pick(at + 1)}
              >
                <span class="unseen">Fight </span>
                <b>
                  {at + 1}
                  <Icon shape={{ won: check, next: sword, locked: lock }[state]} />
                  {card.prize && at >= menu.highest_rung && <Icon shape={shirt} />}
                </b>
                <small>{rivalOf(card)}</small>
                <span class="unseen">, {state}</span>
              </Button>
            );
          })}
        </div>
        <Briefing menu={menu} rung={rung} number={number} />
        <footer>
          <LevelStepper level={level} />
          <Button
            tone="gold"
            first
            disabled={number > reached}
            onPress={() => climb(match, menu, number)}
          >
            {number > reached
              ? `Win fight ${number - 1} first`
              : number < reached
                ? "Fight again"
                : "Fight!"}
          </Button>
        </footer>
      </section>
    </Screen>
  );
}
