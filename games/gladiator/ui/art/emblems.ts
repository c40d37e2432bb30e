// Signs for deeds, moves, paths and readouts, and the relics that are made from them.
import type { Relic } from "../messages.gen.ts";
import { both, type Drawing, one, PAINT } from "./picture.tsx";

const { bone, silver, iron, gold, wood, hide, red, fire, green, blue, frost, purple, ink } = PAINT;

function shieldOf(face: string): Drawing {
  return [both(silver, "M0-21l18 5q2 27-18 38"), both(face, "M0-16l13 4q1 19-13 28")];
}

function flaskOf(potion: string): Drawing {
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
export const lunge = [one(fire, "M-23 0l19-17v10h26L15 0l7 7H-4v10z")];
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

export const RELICS: Record<Relic, Drawing> = {
  spiked_shield: [
    both(iron, "M0-23l5 9 18-7-7 15 7 10-10 3 2 12L0 14"),
    both(red, "M0-14a14 14 0 0 1 0 28"),
    both(silver, "M0-7l6 7-6 7"),
  ],
  vampire_fang: [
    both(bone, "M4-12h14q0 18-7 31z"),
    both(red, "M0-17l21-2v9L0-7"),
    both(red, "M0 3q8 14 0 15"),
  ],
  war_drum: [
    both(red, "M0-10h18v23q-7 7-18 7"),
    both(gold, "M0-4l8 21 9-23-8 13z"),
    both(bone, "M0-18c25 0 25 15 0 15"),
  ],
  echo_blade: [
    both(blue, "M12-15l5 7v20H8V-8z"),
    both(silver, "M0-23l5 8v25H0"),
    both(gold, "M0 9h12v5H3v8H0"),
  ],
  quake_ring: [
    both(gold, "M0-11a16 16 0 0 1 0 32v-7a9 9 0 0 0 0-18"),
    both(fire, "M0-22h7l5 7L0-3"),
  ],
  ember_oil: flame,
  winged_sandals: [
    one(wood, "M-6-14H7V3l15 8v6H-7z"),
    one(gold, "M-6-9H7v4H-6zM-7 14h29v5H-7zM8 4l4 2-5 8H2z"),
    one(frost, "M1 7q-14 3-17-4h5q-10-2-10-9l6 1q-8-6-8-14Q-3-13 1 7z"),
  ],
  bitter_flask: flaskOf(purple),
  hourglass: [
    both(frost, "M0-17h13q0 12-10 17 10 5 10 17H0"),
    both(gold, "M0-9h7L0 0v6l9 10H0"),
    both(wood, "M0-21h17v5H0M0 16h17v5H0"),
  ],
  phoenix_feather: [both(fire, "M0-23q13 9 12 21L7 1l4 3-11 12"), both(gold, "M0-13q6 12 1 35H0")],
  berserker_mask: [
    both(bone, "M8-12l13-11-4 19z"),
    both(red, "M0-16h15v20L0 22"),
    both(gold, "M3-2l9-5v7zM0 8h7l-7 6"),
  ],
  laurel,
  golden_purse: [
    both(gold, "M0-18l11-3-5 11q26 30-6 31"),
    both(red, "M0-12h8v5H0"),
    both(bone, "M0 0a7 7 0 0 1 0 14"),
  ],
  headsman_hood: [both("#655d85", "M0-23q15 11 15 30l6 11-21 4"), both(bone, "M3-1l8-3v6z")],
  mirror_shield: [...shieldOf(frost), one(bone, "M-9 0L5-13l5 2L-7 6z")],
  throwing_knives: [
    both(silver, "M21-19L18-1 8 8 4 4z"),
    both(silver, "M0-23l5 14-3 17H0"),
    both(red, "M0 6h8L4 21H0"),
  ],
  bull_horns: [both(bone, "M6 0q14-3 9-21Q34 9 8 13z"), both(hide, "M0-3h9l2 13-5 11H0")],
  grudge_stone: [both(iron, "M0-21l13 5 6 22-5 14H0"), both(red, "M0-12l9 9v7L2-3v17H0")],
};
