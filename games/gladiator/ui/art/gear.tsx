// Weapons stand upright here, and are shown slanted.
import type { Gear } from "../messages.gen.ts";
import { both, type Drawing, PAINT, Picture } from "./picture.tsx";

const { bone, silver, iron, gold, wood, hide, red, fire, blue, frost, purple, ink } = PAINT;

const BLADE = "M0-30l5 7-1 34H0";
const CROSSGUARD = "M0 9h10v5H0";
const WINGED_GUARD = "M0 9h6l7-5-1 8-7 3H0";
const JEWEL = "M0 8l3 4-3 4";

function sword(hilt: string, ...parts: Drawing): Drawing {
  return [both(hide, "M0 12h2v12H0"), both(hilt, "M0 22l4 3-4 5"), ...parts];
}

function hafted(haft: string, ...head: Drawing): Drawing {
  return [both(haft, "M0-20h2v47H0"), both(iron, "M0 24h3v5H0"), ...head];
}

function cuirass(skirt: string, body: string, ...trim: Drawing): Drawing {
  return [
    both(skirt, "M0 9h11l4 11-7 2-2-4-1 4H0"),
    both(body, "M0-12q5 0 6-6l8 1 7 9-6 5-2-2-2 15H0"),
    both(hide, "M0 7h12v5H0"),
    both(gold, "M0 6h3v7H0"),
    ...trim,
  ];
}

const pauldrons = (fill: string) => both(fill, "M9-19q14-2 14 13L12-7z");
const chest = both("none", "M0-9v6q5 3 9-1");

export const WEAPONS = {
  wooden_sword: sword(wood, both("#e6b573", "M0-26q5 2 5 8v29H0"), both(wood, CROSSGUARD)),
  iron_sword: sword(gold, both(silver, BLADE), both(gold, CROSSGUARD)),
  magic_sword: sword(
    silver,
    both(blue, "M0-32l7 10-3 22 2 11H0"),
    both(frost, "M0-23l2 4v28H0"),
    both(silver, WINGED_GUARD),
    both(blue, JEWEL),
  ),
  sun_sword: sword(
    gold,
    both(fire, "M0-33l8 11-2 7 3 3-3 7 3 3-4 13H0"),
    both("#fff6c8", "M0-25l3 5v29H0"),
    both(gold, WINGED_GUARD),
    both(red, JEWEL),
  ),
  mace: hafted(
    wood,
    both(silver, "M0-31l3 6 8-2-2 8 6 3-6 3 2 8-8-2-3 4"),
    both(iron, "M0-24a8 8 0 0 1 0 16"),
  ),
  war_hammer: hafted(wood, both(iron, "M0-30l3 7h6v14H0"), both(silver, "M8-24h7v17H8z")),
  titan_maul: hafted(
    red,
    both("#655d85", "M0-23h12v20H0"),
    both(gold, "M10-24l7 2v18l-7 2z"),
    both(fire, "M0-20l5 7-5 7"),
  ),
  spear: hafted(wood, both(red, "M0-12h3l3 9H0"), both(silver, "M0-32l6 15-4 6H0")),
  glaive: hafted(hide, both(silver, "M0-33q9 12 4 23l8-5q-1 11-12 12"), both(gold, "M0-5h4v4H0")),
  storm_lance: hafted(
    purple,
    both(gold, "M0-8h6l3-16 4 18-8 5H0"),
    both(frost, "M0-33l5 15-3 2 3 4-5 8"),
  ),
} satisfies Partial<Record<Gear, Drawing>>;

export const ARMOURS = {
  tunic: cuirass(red, red),
  leather: cuirass("#1f8f8a", "#b06c3a", chest, pauldrons(hide)),
  lion_pelt: cuirass(
    "#9c1f3a",
    "#f0b232",
    both("#a8431a", "M0-22l6 2 8-1 1 7 4 5-6 4-1 7-7-1-5 5"),
    both(gold, "M0-17q9 0 8 8L4-1H0"),
    both(ink, "M0-6h2L0-4M3-11h2"),
  ),
  bronze: cuirass(red, "#e0953a", chest, pauldrons("#ffcf5c")),
  steel: cuirass("#2c58c9", silver, chest, pauldrons(iron)),
  aegis: cuirass(
    purple,
    gold,
    both(bone, "M8-18l8-1 7-5v15l-5 4-7-3z"),
    both(frost, "M0-10l5 6-5 7"),
  ),
} satisfies Partial<Record<Gear, Drawing>>;

const GEAR: Record<Gear, Drawing> = { ...WEAPONS, ...ARMOURS };

export function GearPicture({ gear }: { gear: Gear }) {
  return <Picture of={GEAR[gear]} slanted={gear in WEAPONS} />;
}
