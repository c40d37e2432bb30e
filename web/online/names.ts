// The player's name, which is made up until he gives one.

import { Signal } from "@preact/signals";
import { charactersOf, visibleText } from "../characters.ts";
import { preferences } from "./kept.ts";

/** In characters. The server has the same two limits (apps/server/names). */
export const LONGEST_NAME = 16;
/** The longest emoji has ten. A taller pile of marks ends the name. */
const MOST_POINTS_IN_CHARACTER = 16;

/** Counts this tab's changes of the name. */
export const renames = new Signal(0);

const MOODS = `Bouncy Brave Cheeky Cosmic Dizzy Fancy Fizzy Funky Fuzzy Giddy Groovy Happy Jazzy
  Jolly Lucky Mighty Nifty Peppy Plucky Sneaky Snappy Sunny Speedy Toasty Wiggly Wobbly Zany Zippy`;
const BEINGS = `Alpaca Badger Bagel Banana Beetle Cactus Dodo Donut Ferret Gecko Koala Lemur Llama
  Mango Moose Muffin Newt Noodle Otter Panda Pickle Puffin Quokka Taco Turnip Waffle Walrus Yeti`;

function anyOf(words: string): string {
  const list = words.split(/\s+/);
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

export function madeUpName(): string {
  return `${anyOf(MOODS)} ${anyOf(BEINGS)}`;
}

/** It is empty if nothing could be seen. */
export function tidyName(typed: string): string {
  const characters = charactersOf(visibleText(typed.normalize("NFC"))).slice(0, LONGEST_NAME);
  const pile = characters.findIndex((each) => [...each].length > MOST_POINTS_IN_CHARACTER);
  return characters
    .slice(0, pile < 0 ? undefined : pile)
    .join("")
    .trim();
}

export function playerName(): string {
  if (!visibleText(preferences.value.name)) preferences.change({ name: madeUpName() });
  return preferences.value.name;
}

export function setPlayerName(name: string): void {
  if (name === preferences.value.name) return;
  preferences.change({ name });
  renames.value++;
}
