// Keeps the plates over a row of fighters apart.
import type { FoePlate, HeroPlate, Panel } from "../messages.gen.ts";

/** A plate's size in rem, with the gap to the next. */
const PLATE = { foeWidth: 6.9, bossWidth: 10.9, heroWidth: 5, height: 4.2, badgeRow: 1.15 };
const BADGES_IN_ROW = 3;

interface Span {
  centre: number;
  width: number;
}

/** The centres of `spans`, given left to right, pushed apart between `left` and `right`. */
function spread(spans: readonly Span[], left: number, right: number): number[] {
  const pushed = (row: readonly Span[], edge: number, way: number): Span[] =>
    row.map(({ centre, width }) => {
      const clear = way * Math.max(way * centre, way * edge + width / 2);
      edge = clear + (way * width) / 2;
      return { centre: clear, width };
    });
  const rightward = (row: readonly Span[]) => pushed(row, left, 1);
  const leftward = (row: readonly Span[]) => pushed([...row].reverse(), right, -1).reverse();
  // Each order of pushing fits, and so does their mean, which favours neither side.
  const other = rightward(leftward(spans));
  return leftward(rightward(spans)).map(
    ({ centre }, at) => (centre + (other[at]?.centre ?? 0)) / 2,
  );
}

/** Gives a fighter's plate its place, as CSS properties. `margin` is kept free at each side. */
export function placer({ hero, foes }: Panel, margin: number, rem: number) {
  const boss = foes.find((foe) => foe.boss);
  // An upright screen is too narrow for one row, so the middle foe's plate stands above the others.
  const raised = innerWidth < innerHeight && foes[1];
  const row = [hero, ...foes].filter((fighter) => fighter !== raised);
  const spans = row.map((fighter) => ({
    centre: fighter.spot.x,
    width:
      rem *
      (fighter === hero ? PLATE.heroWidth : fighter === boss ? PLATE.bossWidth : PLATE.foeWidth),
  }));
  const centres = spread(spans, margin, innerWidth - margin);
  const extra = ({ badges }: HeroPlate | FoePlate): number =>
    Math.ceil(badges.length / BADGES_IN_ROW) * PLATE.badgeRow * rem;
  const tops = row.map(
    (fighter) => Math.min(fighter.spot.head, boss?.spot.head ?? Infinity) - extra(fighter),
  );
  const rowTop = Math.min(...tops) - PLATE.height * rem;

  const pixels = (length: number): string => `${Math.round(length)}px`;

  return (fighter: HeroPlate | FoePlate): Record<string, string> => {
    const { x, head } = fighter.spot;
    const inView = Math.min(x, innerWidth - margin - (rem * PLATE.bossWidth) / 2);
    const centre = centres[row.indexOf(fighter)] ?? inView;
    // Just over a minion's head, its plate would hide the boss's face.
    const level = boss && fighter !== hero ? Math.min(head, boss.spot.head) : head;
    const bottom = fighter === raised ? rowTop : level;
    return {
      "--x": pixels(centre),
      "--y": pixels(bottom),
      "--extra": pixels(extra(fighter)),
      "--aside": pixels(x - centre),
      "--stem": pixels(head - bottom),
    };
  };
}
