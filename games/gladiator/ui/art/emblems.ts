// Signs for deeds, moves, statuses, paths and readouts.
import type { Condition, Path, Tale } from "../messages.gen.ts";
import { both, type Drawing, one, PAINT } from "./picture.tsx";

const { bone, silver, iron, gold, wood, hide, red, fire, green, blue, frost, purple, ink } = PAINT;

export function shieldOf(face: string): Drawing {
  return [both(silver, "M0-21l18 5q2 27-18 38"), both(face, "M0-16l13 4q1 19-13 28")];
}

export function flaskOf(potion: string): Drawing {
  return [
    both(wood, "M0-22h4v7H0"),
    both(frost, "M0-17h7v4H5v6q19 10 6 27H0"),
    both(potion, "M0 2h11q3 8-2 15H0"),
  ];
}

export const shield = [...shieldOf(blue), both(gold, "M0-8l6 7-6 8")];
export const flask = flaskOf(green);
export const heart = [both(red, "M0-10C8-26 38-8 0 20")];
export const bolt = [one(gold, "M7-22L-14 4h11l-4 18L14-5H3z")];
export const burst = [
  both(gold, "M0-23l5 12 12-6-5 12 11 5-11 5 5 12-12-6-5 12"),
  both(bone, "M0-9l8 9-8 9"),
];
export const flame = [
  one(fire, "M2-22q-1 11 7 15l3-6Q26 20 0 21-24 19-12-7l4 5q0-13 10-20z"),
  both(gold, "M0 0q13 17 0 18"),
];
export const skull = [
  both(bone, "M0-19q19 0 19 19l-3 8-6 2v9H0"),
  both(ink, "M4-3l9-2q1 11-8 9zM0 7l2 4H0M4 15v4"),
];
export const fury = [both(fire, "M0-21l18 17v10L0-10"), both(gold, "M0-5l18 17v10L0 6")];
export const dagger = [
  one(silver, "M-24 0l13-9H6V9h-17z"),
  one(wood, "M8-4h15v8H8z"),
  one(gold, "M4-16h8v32H4z"),
];
export const thrust = [one(fire, "M-23 0l19-17v10h26L15 0l7 7H-4v10z")];
export const bow = [
  one(bone, "M10-22h4v44h-4z"),
  one(green, "M14-24Q-28 0 14 24v-8Q-10 0 14-16z"),
  one(frost, "M-24 0l13-11v7h34v8h-34v7z"),
];
export const eye = [
  both(bone, "M0-14q13 0 23 14Q13 14 0 14"),
  both(purple, "M0-10a10 10 0 0 1 0 20"),
  both(ink, "M0-6l2 6-2 6"),
];
export const alarm = [both(gold, "M0-21l22 39H0"), both(ink, "M0-7h2L1 6H0M0 11h1v2H0")];
export const arrow = [one(gold, "M22 0L2-19v10h-22V9H2v10z")];
export const laurel = [
  both(green, "M0 21Q22 16 22 0l-4 3q5-11-1-17l-2 5q0-10-8-12-1 8 4 12H7q1 7 7 9l-5 2 2 6-11 8"),
  both(gold, "M0 14l6 8H0"),
];
export const campfire = [...flame, both(hide, "M0 15l19-4 2 6-9 2 7 4H0")];
export const chest = [
  both(hide, "M0-16h12q9 2 9 14v19H0"),
  both(gold, "M11-16h4v33h-4zM0-4h21v4H0"),
  both(silver, "M0-7h5V4L0 8"),
];
export const book = [
  both(red, "M0-10h23v28H0"),
  both(bone, "M0-12q9-7 19-4v29q-10-3-19 3"),
  both("none", "M5-6l9-2M5 1l9-2"),
];
export const helmet = [
  both(red, "M0-24q10 1 5 13H0"),
  both(ink, "M0-3h13v20H0"),
  both(silver, "M0-15q16 0 16 17l1 14-12 7V8l7-4v-5L2 2v8H0"),
];

export const drop = [both(red, "M0-22q17 22 15 30Q12 21 0 21"), one(bone, "M-9 6q0 8 6 10l-1-8z")];
export const swap = [
  one(frost, "M22-9L8-22v8h-26v10H8v8z"),
  one(gold, "M-22 9L-8-4v8h26v10H-8v8z"),
];
export const boot = [
  one(hide, "M-14-20H3V2l18 9v8h-36z"),
  one(gold, "M-15-21H4v7h-19zM-15 15h37v6h-37z"),
];
export const scroll = [
  both(bone, "M0-15l8-4 13 4v34L8 15l-8 4"),
  one("none", "M-14 9q5-14 12-6T9-4"),
  one(red, "M7-11l4 3 4-3 2 2-3 4 3 4-2 2-4-3-4 3-2-2 3-4-3-4z"),
];
export const swords = [
  both(silver, "M21-21l-2 10L-7 13l-6-6 24-26z"),
  both(gold, "M17 3l4 4-4 4 6 7-5 5-7-6-4 4-4-4z"),
];
export const anvil = [
  one(iron, "M-23-9h44v8Q8 1 8 8l8 6v6h-30v-6l8-6q0-6-17-17z"),
  one(gold, "M-2-13l-5-9 7 5 4-7 1 8 8-3-6 6z"),
];
export const goblet = [
  both(gold, "M0-18h16Q16 2 3 5v9l9 4v4H0"),
  both(red, "M0-21c21 0 21 7 0 7M0-8l4 4-4 5"),
];
const pip = (x: number, y: number): string => `M${x} ${y - 3}a3 3 0 1 1-.1 0z`;

export const CONDITIONS: Record<Condition, Drawing> = {
  bleed: drop,
  burn: flame,
  stun: [
    one(gold, "M0-22a22 22 0 1 1-.1 0z"),
    one("none", "M0 1q4-5-1-6-7 0-6 7 2 8 10 6 10-4 7-14-5-11-17-7-12 6-8 19"),
  ],
  exposed: [
    one(fire, "M-2-21l-19 5q-1 25 16 37l3-14-8-6 8-9z"),
    one(fire, "M4-21l17 5q2 25-20 37L5 6l-7-6 7-8z"),
  ],
  weak: [both(purple, "M0-21h8v20h13L0 22")],
  steady: [both(iron, "M0-21h7v21l13 9v11H0"), both(silver, "M0 13h20v7H0")],
  fury,
  primed: [both(green, "M0 21h8V1h13L0-22")],
  riposte: swords,
};

export const PATHS: Record<Path, Drawing> = {
  elite: [both(gold, "M10-12l12-11-2 20z"), ...skull, both(red, "M6-1l5-1-1 5z")],
  rest: campfire,
  treasure: chest,
  merchant: [
    both(hide, "M14-8h4v28h-4zM0 8h20v13H0"),
    both(bone, "M0-20h16l7 15q-5 6-9 0-5 6-9 0-2 3-5 3"),
    both(red, "M0-20h3l2 15q-2 3-5 3M10-20h6l7 15q-5 6-9 0z"),
    both(gold, "M0 1a7 7 0 0 1 0 14"),
  ],
  event: [
    one(
      frost,
      "M-15-8q1-14 15-14T15-9Q15-2 8 2 4 4 4 9h-9q-1-9 6-13 9-8-1-9-5 0-6 6zM0 12a5.5 5.5 0 1 1-.1 0z",
    ),
  ],
};

export const TALES: Record<Tale, Drawing> = {
  shrine: [
    both(iron, "M0-12h14v27h5v6H0"),
    both(red, "M0-23l21 13H0"),
    both(ink, "M0-6q8 0 8 9v12H0"),
    both(gold, "M0-1q8 12 0 13"),
  ],
  smith: anvil,
  dice: [
    one(bone, "M-21-12L11-21l10 33-33 9z"),
    one(red, [pip(-10, -6), pip(6, -10), pip(0, 0), pip(-6, 10), pip(10, 6)].join("")),
  ],
  challenge: swords,
  scout: eye,
  collector: [both(purple, "M0-16h12l10 12L0 21"), both(frost, "M0-16h4L9-4 0 21M9-4h13")],
  spring: [
    both(iron, "M0 2q23 0 23 10T0 22"),
    both(blue, "M0 5q17 0 17 6T0 17"),
    one(
      frost,
      "M-12 2q-7-7 0-12t0-10q10 6 4 13zM0 2q-7-7 0-13t0-12q10 7 4 14zM12 2q-7-7 0-12t0-10q10 6 4 13z",
    ),
  ],
  tomb: [
    both(iron, "M0-22q16 0 16 17v21H0"),
    both(ink, "M0-13q9 0 9 10v19H0"),
    both(green, "M2-1l4-2v4zM0 15h21v6H0"),
  ],
  oil_cart: [
    both("none", "M6-14q14-3 9 12"),
    both(wood, "M0-21h9l-3 8q17 11 2 34H0"),
    both(ink, "M0-4q10 14 0 15"),
  ],
  trainer: helmet,
  toll: [
    both(blue, "M0 10h23v9H0"),
    both(iron, "M0-12q13 0 23 6v22H12Q12 0 0 0"),
    both(wood, "M0-17q13 0 23 6v5Q13-12 0-12"),
  ],
  feast: goblet,
};
