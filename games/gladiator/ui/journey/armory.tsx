// The Armory: a large card for weapons and one for armour, beside the gladiator who wears them.
import { useState } from "preact/hooks";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Coin } from "../../../../web/widgets/icon.tsx";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { arrow } from "../art/emblems.ts";
import { GearPicture } from "../art/gear.tsx";
import { Picture } from "../art/picture.tsx";
import { type PanelProps, SceneWindow, useAnswer } from "../hooks.tsx";
import type { Command, WareCard } from "../messages.gen.ts";
import { Announcement, TopBar } from "../top-bar.tsx";
import { Changes } from "./changes.tsx";
import { MapButton } from "./map.tsx";
import { Next } from "./next.tsx";

interface StallProps {
  name: string;
  wares: readonly WareCard[];
  answer(answer: Partial<Command>): void;
}

/** It stays the same when a piece is bought and the next of its line takes its place. */
function shelfOf({ line, price }: WareCard): string {
  return `${line} ${price === null ? "owned" : "for sale"}`;
}

function toneOf({ legendary, enchanted, weapon }: WareCard): string {
  if (legendary) return "legendary tone-gold";
  return enchanted ? "tone-purple" : weapon ? "tone-red" : "tone-blue";
}

/** What fits over a wide button, on the smallest screen. */
const BRIEF = { lines: 6, lettersInLine: 22 };

function isBrief({ changes, remarks }: WareCard): boolean {
  const lines = remarks.map(({ text }) => Math.ceil(text.length / BRIEF.lettersInLine));
  return lines.reduce((sum, more) => sum + more, changes.length) <= BRIEF.lines;
}

function Stall({ name, wares, answer }: StallProps) {
  const [shelf, setShelf] = useState("");
  const ware =
    wares.find((one) => shelfOf(one) === shelf) ?? wares.find((one) => one.upgrade) ?? wares[0];
  if (!ware) return null;
  const { line, price } = ware;
  return (
    <section
      class={classes("gl-slab gl-stall", toneOf(ware), isBrief(ware) && "brief")}
      aria-label={name}
    >
      <div class="gl-shelves">
        {wares.map((one) => (
          <Button
            key={shelfOf(one)}
            bare
            class={classes("gl-niche", !one.affordable && "dear", one.answers && "answers")}
            label={`Show ${one.name}`}
            pressed={one === ware}
            onPress={() => setShelf(shelfOf(one))}
          >
            <GearPicture gear={one.gear} />
            <small data-mark={one.price === null ? "Yours" : shortNumber(one.price)} />
          </Button>
        ))}
        {wares.length < 4 && <h2 class="inked">{name}</h2>}
      </div>
      <div key={ware.name} class="gl-alcove">
        <GearPicture gear={ware.gear} />
        {ware.answers && <mark>Answers the {ware.answers}</mark>}
        {ware.legendary && <small class="inked">Legendary</small>}
      </div>
      <p class="gl-scroll">
        <b>{ware.name} </b>
        <small>replaces {ware.replaces} </small>
        <Changes of={ware} />
      </p>
      <Button
        class="gl-buy"
        tone={price === null ? "blue" : "green"}
        disabled={!ware.affordable}
        onPress={() => answer(price === null ? { equip: line } : { buy: line })}
      >
        {price === null ? (
          <>
            Put on <span class="unseen">{ware.name}</span>
          </>
        ) : (
          <>
            Buy <span class="unseen">{ware.name} for </span>
            <span>
              <Coin />
              {shortNumber(price)}
            </span>
          </>
        )}
      </Button>
    </section>
  );
}

export function Armory(props: PanelProps) {
  const { wares, next } = props.panel;
  const answer = useAnswer(props);
  return (
    <Menu class="overlay pausable gl-armory">
      <TopBar {...props} />
      <h1 class="ribbon inked tone-red">
        <span>Armory</span>
      </h1>
      <SceneWindow />
      <div class="gl-stalls">
        <Stall name="Weapon" wares={wares.filter(({ weapon }) => weapon)} answer={answer} />
        <Stall name="Armor" wares={wares.filter(({ weapon }) => !weapon)} answer={answer} />
      </div>
      <footer data-group>
        <Next foes={next} />
        <MapButton {...props} />
        <Button class="gl-battle" tone="red" first onPress={() => answer({ armory: false })}>
          To battle
          <Picture of={arrow} />
        </Button>
      </footer>
      <Announcement {...props} />
    </Menu>
  );
}
