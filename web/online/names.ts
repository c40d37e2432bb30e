// The player's name, which is made up until he gives one.
import { preferences } from "./kept.ts";

/** In letters, as the server counts them. */
export const LONGEST_NAME = 16;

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

export function tidyName(typed: string): string {
  const spaced = typed.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
  return [...spaced.trim()].slice(0, LONGEST_NAME).join("").trim();
}

export function playerName(): string {
  if (!preferences.value.name) preferences.change({ name: madeUpName() });
  return preferences.value.name;
}
