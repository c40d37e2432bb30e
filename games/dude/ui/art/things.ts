// The modes, the goods and the signs of the HUD.
import type { Ability, Good, Mode, TileColor } from "../messages.gen.ts";
import {
  BLUE,
  box,
  CHARCOAL,
  CYAN,
  type Drawing,
  GOLD,
  GREEN,
  INK,
  IRON,
  LILAC,
  LIME,
  ORANGE,
  oval,
  PEACH,
  PINK,
  RED,
  SHADE,
  STEEL,
  VIOLET,
  WHITE,
  YELLOW,
} from "./sticker.tsx";

const HEART = "M32 57C-8 30 10-4 32 17 54-4 72 30 32 57";
const BOLT = "M38 4 11 36h16l-4 24 30-35H36Z";

export const crown: Drawing = {
  band: [GOLD, "M10 50 6 20l14 11 12-19 12 19 14-11-4 30Z"],
  light: [YELLOW, "M10 50 6 20l14 11 12-19v38"],
  tips: [YELLOW, oval(6, 18, 4) + oval(32, 10, 4.5) + oval(58, 18, 4)],
  rim: [ORANGE, box(8, 47, 48, 9, 4)],
  jewel: [RED, "M32 29l6 7-6 8-6-8Z"],
};
export const flame: Drawing = {
  fire: [RED, "M30 3q14 8 13 22 5-2 6-8 22 40-17 43Q-4 56 16 21q2 7 6 8-2-14 8-26"],
  glow: [ORANGE, "M32 22q5 8 6 16l7-4q8 22-13 24-19-2-13-20l6 3q0-11 7-19"],
  core: [YELLOW, "M32 39q16 17 0 19-15-2 0-19"],
};
export const villain: Drawing = {
  sheet: [WHITE, "M10 57V29q0-23 22-23t22 23v28l-8-6-7 7-7-7-7 7-7-7Z"],
  fold: [LILAC, "M44 9q10 6 10 20v28l-8-6q5-26-2-42"],
  glare: [INK, "M17 22l12 6q-1 7-7 6t-5-12M45 22l-12 6q1 7 7 6t5-12"],
  howl: [RED, oval(31, 42, 5, 5.5)],
};

export const MODES: Record<Mode, Drawing> = {
  show: crown,
  disco: {
    cord: [STEEL, "M32 3v8", 3],
    ball: [LILAC, oval(32, 35, 25)],
    pink: [PINK, "M20 27h12v15H20ZM44 42h11q-4 12-16 17 4-7 5-17"],
    cyan: [CYAN, "M32 27h12v15H32ZM9 42h11q1 10 5 17Q12 54 9 42"],
    white: [WHITE, "M20 27q2-13 12-17v17M32 42h12q-2 14-12 18"],
    seams: [VIOLET, "M9 27h46M9 42h46M32 11v48M30 11q-21 24 0 48m4-48q21 24 0 48", 1.5],
    glint: [YELLOW, "M52 3l3 8 7 3-7 3-3 8-3-8-7-3 7-3Z"],
  },
  bridge: {
    sea: [BLUE, "M4 50q7-5 14 0t14 0 14 0 14 0v10H4Z"],
    fin: [STEEL, "M23 53q4-13 17-14-4 7 0 14"],
    ropes: [WHITE, "M8 9q24 14 48 0", 2],
    planks: [YELLOW, "M8 26q24 10 48 0", 6],
    posts: [ORANGE, box(4, 5, 8, 44) + box(52, 5, 8, 44)],
  },
  hell: {
    ...flame,
    lava: [ORANGE, "M4 54q7-5 14 0t14 0 14 0 14 0v7H4Z"],
    rocks: [CHARCOAL, "M3 44h22l-5 12H9ZM39 40h22l-6 15H44Z"],
    tops: [IRON, box(2, 41, 24, 6) + box(38, 37, 24, 6)],
  },
  horror: villain,
  floors: {
    low: [LIME, "M4 47l8-7h15l8 7v5l-8 7H12l-8-7Z"],
    middle: [YELLOW, "M29 32l8-7h15l8 7v5l-8 7H37l-8-7Z"],
    side: [RED, "M6 14h36v6l-9 8H15l-9-8Z"],
    top: [PINK, "M6 14l9-9h18l9 9-9 8H15Z"],
    gleam: [WHITE, "M14 13l4-4h8", 3],
  },
  spinner: {
    crust: [ORANGE, "M32 33 59 26A28 28 0 1 1 46 9Z"],
    cheese: [YELLOW, "M32 33l21-5A22 22 0 1 1 43 14Z"],
    salami: [RED, oval(26, 21, 4.5) + oval(19, 35, 4) + oval(40, 45, 4.5)],
    bar: [BLUE, "M10 54 32 33 14 10", 6],
    hub: [WHITE, oval(32, 33, 6)],
  },
  crown: {
    cushion: [RED, "M4 42q28-10 56 0-4 8 0 16-28 6-56 0 4-8 0-16"],
    band: [GOLD, "M16 46 11 15l12 10 9-19 9 19 12-10-5 31Z"],
    light: [YELLOW, "M16 46 11 15l12 10 9-19v40"],
    jewels: [CYAN, oval(22, 38, 3) + oval(32, 36, 4) + oval(42, 38, 3)],
  },
  ball: {
    skin: [WHITE, oval(32, 32, 27)],
    red: [RED, "M26 22Q14 20 6 27 9 11 22 7q5 6 4 15"],
    yellow: [YELLOW, "M26 22q10-14 22-12 11 9 11 22-14-13-33-10"],
    blue: [BLUE, "M26 22q22 10 23 31-11 8-24 5-5-18 1-36"],
    cap: [WHITE, oval(26, 22, 4.5)],
  },
  random: {
    die: [WHITE, "M32 4l26 13v30L32 61 6 47V17Z"],
    left: [YELLOW, "M6 17l26 13v31L6 47Z"],
    right: [PINK, "M58 17 32 30v31l26-14Z"],
    pips: [
      INK,
      oval(32, 17, 5, 3) +
        oval(14, 31, 3, 3.5) +
        oval(24, 47, 3, 3.5) +
        oval(39, 49, 2.5, 3) +
        oval(45, 39, 2.5, 3) +
        oval(51, 29, 2.5, 3),
    ],
  },
};

export const wheel: Drawing = {
  rim: [YELLOW, oval(32, 34, 27)],
  face: [WHITE, oval(32, 34, 22)],
  pink: [PINK, "M32 34 21 15a22 22 0 0 1 22 0Z"],
  blue: [BLUE, "M32 34h22a22 22 0 0 1-11 19Z"],
  green: [GREEN, "M32 34 21 53a22 22 0 0 1-11-19Z"],
  hub: [INK, oval(32, 34, 4.5)],
  pointer: [RED, "M25 4h14l-7 14Z"],
};

export const GOODS: Record<Good, Drawing> = {
  turbo: { bolt: [YELLOW, BOLT], side: [GOLD, "M53 25 23 60l16-29Z"] },
  springs: {
    coil: [WHITE, "M20 50l25-7-26-7 26-7-26-7 20-6", 5],
    foot: [GREEN, box(12, 50, 40, 9, 4)],
    cap: [LIME, box(10, 6, 44, 11, 5)],
  },
  bubble: {
    film: [CYAN, oval(31, 34, 25) + oval(54, 11, 6)],
    inside: ["#b4f3ff", oval(29, 32, 20)],
    gleam: [WHITE, "M15 30q2-11 13-13", 5],
    tint: [PINK, "M50 39q-3 11-14 14", 3],
  },
  horn: {
    can: [WHITE, box(8, 29, 21, 31, 5)],
    label: [BLUE, "M8 39h21v12H8Z"],
    bell: [RED, "M10 17h14Q40 16 51 5v36Q40 30 24 29H10Z"],
    mouth: [ORANGE, oval(52, 23, 7, 18)],
    throat: [INK, oval(53, 23, 3, 10)],
  },
  lifelines: { heart: [RED, HEART], pulse: [WHITE, "M14 31h9l4-8 8 17 5-9h10", 4] },
  coins: {
    back: [GOLD, oval(42, 24, 17)],
    edge: [ORANGE, oval(26, 40, 20)],
    front: [YELLOW, oval(26, 37, 20)],
    dip: [GOLD, oval(26, 37, 13)],
    mark: [WHITE, "M26 31v12", 5],
  },
  spins: wheel,
};

export const suitcase: Drawing = {
  handle: [YELLOW, "M23 18V9h18v9", 5],
  shell: [PINK, box(5, 17, 54, 40, 7)],
  belly: [SHADE, "M5 38h54v12q0 7-7 7H12q-7 0-7-7"],
  straps: [YELLOW, "M14 17h6v40h-6ZM44 17h6v40h-6Z"],
  clasp: [WHITE, box(27, 32, 10, 12)],
};
export const bag: Drawing = {
  bag: [ORANGE, "M11 20h42l4 39H7Z"],
  cuff: [GOLD, "M11 20h42l1 9H10Z"],
  handle: [WHITE, "M22 25V15q10-18 20 0v10", 4],
  bolt: [WHITE, "M35 32 24 46h7l-2 10 12-15h-7Z"],
};
export const shirt: Drawing = {
  cloth: [WHITE, "M22 8q10 9 20 0l19 11-7 14-7-3v27H17V30l-7 3-7-14Z"],
  collar: [CYAN, "M22 9q10 12 20 0", 4],
  print: [PINK, "M32 25l3.5 7 7.5 1-5.5 5 1.5 8-7-4-7 4 1.5-8-5.5-5 7.5-1Z"],
};
export const globe: Drawing = {
  sea: [BLUE, oval(32, 32, 26)],
  west: [LIME, "M11 17q7-10 19-11 4 8-3 12t-2 10q9 2 7 11t-7 14q-5-7-4-15-11-3-10-21"],
  east: [LIME, "M46 10q14 10 12 26-5 9-10 6 1-9-6-12t-1-11Z"],
  glint: [WHITE, "M13 25q3-9 10-12", 3],
};
export const friends: Drawing = {
  farBody: [CYAN, "M30 53q0-18 15-18t15 18Z"],
  farHead: [PEACH, oval(45, 23, 10.5)],
  nearBody: [YELLOW, "M4 57q0-20 18-20t18 20Z"],
  nearHead: [PEACH, oval(22, 24, 13)],
  hats: [VIOLET, "M34 21q1-11 11-11t11 11Z"],
  beanie: [ORANGE, "M8 21q1-14 14-14t14 14Z"],
  eyes: [INK, oval(17, 27, 1.8) + oval(27, 27, 1.8) + oval(42, 26, 1.5) + oval(50, 26, 1.5)],
};
export const badge: Drawing = {
  body: [WHITE, "M9 58q0-22 23-22t23 22Z"],
  head: [WHITE, oval(32, 19, 13)],
};
export const key: Drawing = {
  shank: [GOLD, "M27 29l27 27m-4-4 7-7m-15-1 6-6", 7],
  bow: [YELLOW, oval(21, 22, 16)],
  hole: [INK, oval(19, 20, 5)],
};
export const eye: Drawing = {
  white: [WHITE, "M3 32q29-36 58 0-29 36-58 0"],
  iris: [CYAN, oval(32, 32, 13)],
  pupil: [INK, oval(32, 32, 7)],
};
export const flag: Drawing = {
  pole: [YELLOW, "M11 6v53", 5],
  cloth: [WHITE, "M14 7h42v30H14Z"],
  checks: [INK, "M14 7h14v10H14ZM42 7h14v10H42ZM28 17h14v10H28ZM14 27h14v10H14ZM42 27h14v10H42Z"],
};
export const jump: Drawing = {
  arrow: [WHITE, "M32 5l23 25H42v14H22V30H9Z"],
  ground: [WHITE, "M21 56h22", 6],
};
export const dive: Drawing = {
  arc: [WHITE, "M8 44Q20 8 44 32", 9],
  tip: [WHITE, "M58 20v28H30Z"],
};
export const shove: Drawing = {
  fingers: [WHITE, "M21 36V15m10 19V9m10 25V12m9 26V21M20 48 8 36", 7],
  palm: [WHITE, "M17.5 33h36v9q0 17-18 17T17.5 44Z"],
};

export const ABILITIES: Record<Ability, Drawing> = {
  magnet: {
    iron: [RED, "M8 8h16v25a8 8 0 0 0 16 0V8h16v26a24 24 0 0 1-48 0Z"],
    poles: [WHITE, "M8 8h16v11H8ZM40 8h16v11H40Z"],
  },
  quick_rise: { arrows: [LIME, "M12 30 32 11l20 19M12 53l20-19 20 19", 10] },
  nimble_fingers: key,
  big_shove: shove,
  air_hop: {
    ...jump,
    ground: [CYAN, oval(20, 54, 9, 6) + oval(32, 53, 10, 8) + oval(44, 54, 9, 6)],
  },
};

/** The floor tiles carry the same symbols. */
export const SYMBOLS: Record<TileColor, Drawing> = {
  red: { heart: [WHITE, HEART] },
  green: { triangle: [WHITE, "M32 7l28 48H4Z"] },
  blue: { square: [WHITE, box(9, 9, 46, 46)] },
  yellow: { star: [WHITE, "M32 4l9 18 20 3-15 14 4 20-18-10-18 10 4-20L3 25l20-3Z"] },
};
