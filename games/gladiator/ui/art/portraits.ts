// The foes' and the gladiators' faces, in the colours of their models.
import type { Champion, Kind } from "../messages.gen.ts";
import { both, type Drawing, one, PAINT } from "./picture.tsx";

const { bone, silver, iron, gold, hide, red, fire, green, frost, purple, ink } = PAINT;

const glare = (fill: string) => both(fill, "M3 1l8-4q0 8-8 4z");
const crown = [both(gold, "M0-23l5 8 9-7-2 14H0"), both(red, "M0-16l2 3-2 3")];
const tusks = [both("none", "M0 13h8"), both(bone, "M6 15l4-10 2 10z")];

function goblin(skin: string, ...hat: Drawing): Drawing {
  return [
    both(skin, "M10-4l13-6q-1 14-12 16z"),
    both(skin, "M0-14q14 0 14 15 0 14-14 18"),
    glare(gold),
    both(bone, "M0 11l9-3-3 6-3-1-3 2"),
    both(skin, "M0 1l3 6-3 2"),
    ...hat,
  ];
}

function skull(eyes: string): Drawing {
  return [
    both(bone, "M0 8h9v9l-4 4H0"),
    both(bone, "M0-17q16 0 16 17l-2 8-6 2v4H0"),
    both(ink, "M3-1l9-3q1 10-8 8zM0 6l2 3H0M3 12v6"),
    both(eyes, "M5 0l3-3 3 3-3 3z"),
  ];
}

export const PORTRAITS: Record<Kind, Drawing> = {
  goblin: goblin("#b5d63c", both("#d8502a", "M0-23l5 8-5 6")),
  archer: goblin("#c5d242", both("#a84764", "M0-23q13 6 16 21L0-9"), one(bone, "M8-13l11-10-2 9z")),
  skeleton: [...skull(fire), both(iron, "M0-21q14 0 16 13H0")],
  wolf: [
    both("#7d88b0", "M0-13h6l11-9 1 16 5 12-7 1 1 6-17 6"),
    both("#d0808a", "M11-12l4-4v8z"),
    glare(gold),
    both(silver, "M0 3h3l5 12-8 7"),
    both(ink, "M0 11h3l-3 4"),
  ],
  orc: [
    both("#62b47d", "M0-15h13l2 12 7-3-4 10v10l-7 7H0"),
    both(bone, "M12-14q7-1 8-9 6 13-6 16z"),
    both(iron, "M0-20q14 0 15 14H5l-5 9"),
    glare(gold),
    ...tusks,
  ],
  shaman: goblin(
    "#74c672",
    both(frost, "M0-24l4 9 10-7-3 12H0"),
    both(purple, "M0-13h12l2 7H0"),
    glare(green),
  ),
  sapper: goblin("#dcd244", both(red, "M0-17q14 0 15 13H0"), both(frost, "M1-8a5 5 0 1 1 0 .1z")),
  knight: [
    both(red, "M0-24q8 1 5 10H0"),
    both("#62658a", "M0-16l14 5 2 26-16 7"),
    both(gold, "M0-16l2 1v35l-2 2"),
    both(fire, "M2-1l11-3v5L2 4z"),
    both("none", "M6 9v6m4-7v5"),
  ],
  wraith: [
    both("#756fcb", "M0-23q17 10 17 28l4 16-8-4-4 6-5-5-4 4"),
    both(ink, "M0-12q12 6 12 16L0 14"),
    glare(frost),
  ],
  goblin_king: [both(purple, "M0 8h15l7 13H0"), ...goblin("#9cc93c", ...crown)],
  troll: [
    both("#7daac2", "M0-18q13 0 14 13l8-4-3 11q7 20-19 20"),
    both(green, "M0-22l11 4-3 5-8-2"),
    glare(gold),
    both("#9cc4d8", "M0-2q7 11 0 12"),
    ...tusks,
  ],
  bone_king: [both(purple, "M0 8l23-12-5 25H0"), ...skull("#3df5b4"), ...crown],
  boar: [
    both("#9a6647", "M0-22l5 6 5 1 11-6-2 14 2 13-10 13H0"),
    glare(red),
    both("#e09a8c", "M0 7q9 0 9 7t-9 7"),
    both(ink, "M3 12h1v4H3z"),
    both(bone, "M9 18q8-1 8-14 8 15-7 18z"),
  ],
  trapper: goblin(
    "#a9cf4a",
    both(hide, "M0-21q15 0 16 16H0"),
    both("#d9c7a0", "M0-10h16l1 14-4-8H0"),
  ),
  pack_mother: [
    both("#9aa0b8", "M0-8h17l7 9-5 3 4 9-8 1-3 8H0"),
    both("#e8ecf5", "M0-13h6l11-10 1 16 2 11-5 2v6L0 18"),
    both("#d0808a", "M11-12l4-4v8z"),
    glare(red),
    both(bone, "M0 3h3l5 12-8 7"),
    both(ink, "M0 11h3l-3 4"),
  ],
  warlord: [
    both(red, "M0 10h17l6 12H0"),
    both("#4d9468", "M0-15h13l2 12 7-3-4 10v10l-7 7H0"),
    both(gold, "M12-12q8-2 7-12 9 15-5 19z"),
    both("#4a4660", "M0-24l4 6q10 2 11 12H5l-5 9"),
    glare(red),
    ...tusks,
  ],
  pale_queen: [
    both("#b9b4ee", "M0-16q16 2 16 18l6 20-11-5-11 4"),
    both("#f0f6ff", "M0-11q12 1 11 14Q8 15 0 17"),
    glare("#3d9bff"),
    both(ink, "M0 8l2 3-2 3"),
    both(frost, "M0-24l4 9 4-6 2 7 6-5-3 12L0-9"),
  ],
};

const SKIN = "#eaa870";

export const FACES: Record<Champion, Drawing> = {
  veteran: [
    both("#5a3420", "M0-23l4 4 6-4 1 6 7-1-2 14H0"),
    both(SKIN, "M0-12h15v20H0"),
    both(red, "M0-13h16v6H0"),
    both(ink, "M3-2l8-2v3L4 2z"),
    both("#5a3420", "M0 6h7l8-4v10L0 22"),
    both(bone, "M0 10h4v2H0"),
  ],
  huntress: [
    both("#b8431f", "M0-20q17 0 17 20l3 21-12-4H0"),
    both(SKIN, "M0-12q12 2 12 14Q9 16 0 18"),
    both(ink, "M4 1l5-1v3H4zM0 11h3"),
    both("#1f8f8a", "M0-11l15 1v5L0-6"),
    one(bone, "M11-9q0-12 11-15 1 12-11 15z"),
  ],
  titan: [
    both(iron, "M0 10h16l8 12H0"),
    both("#a86a42", "M0-20q16 0 16 18v12H0"),
    both(ink, "M3-5l9-2v3L4-1z"),
    both("#3b2a26", "M0 4h8l8-5v13L0 23"),
    both(bone, "M0 9h5v3H0"),
    both(gold, "M0-15h14l2 5H0"),
  ],
};
