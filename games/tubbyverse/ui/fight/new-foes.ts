// The line-up for "New foes": the same people and allies, against other fighters.
import type { Menu, Panel } from "../messages.gen.ts";

const countOf = (keys: readonly string[], key: string): number =>
  keys.filter((other) => other === key).length;

/** Keys by seat. Each CPU foe is drawn from those least seen in the last fight and in this one. */
export function withNewFoes({ fighters }: Panel, menu: Menu): string[] {
  const roster = menu.characters.map(({ key }) => key);
  const seats = fighters.filter(({ ally, player }) => !ally && player === null);
  const old = seats.map(({ key }) => key);
  const seen = fighters.map(({ key }) => key);
  const drawn: string[] = [];
  // From a small roster the same foes would come again, only in other seats.
  const repeats = (last: string): boolean =>
    old.every((key) => countOf(old, key) === countOf([...drawn, last], key));
  while (drawn.length < seats.length) {
    const open = roster.filter((key) => !repeats(key));
    const counts = open.map((key) => countOf([...seen, ...drawn], key));
    const choice = open.filter((_, at) => counts[at] === Math.min(...counts));
    drawn.push(choice[Math.floor(Math.random() * choice.length)] ?? "");
  }
  return fighters.map((fighter) => drawn[seats.indexOf(fighter)] ?? fighter.key);
}
