// A portrait of each outfit, and each pair of shoes.
import type { Outfit, Shoes } from "../messages.gen.ts";
import {
  BROWN,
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
  STEEL,
  TAN,
  VIOLET,
  WHITE,
  YELLOW,
} from "./sticker.tsx";

const head = (colour: string): Drawing => ({ head: [colour, oval(32, 39, 22, 21)] });
const hood = (colour: string, skin: string): Drawing => ({
  hood: [colour, oval(32, 37, 25, 24)],
  skin: [skin, oval(32, 41, 18, 16)],
});
const eyes: Drawing = {
  eyes: [WHITE, oval(24, 39, 6, 6.5) + oval(40, 39, 6, 6.5)],
  pupils: [INK, oval(25, 39.5, 3, 3.5) + oval(39, 39.5, 3, 3.5)],
};
const face: Drawing = { ...eyes, grin: [INK, "M25 48h14q-1 6-7 6t-7-6"] };

export const OUTFITS: Record<Outfit, Drawing> = {
  dude: {
    ...head(PEACH),
    bobble: [RED, oval(35, 7, 5.5)],
    beanie: ["#ff5a36", "M11 27q1-18 21-18t21 18"],
    stripe: [WHITE, "M17 17q15-5 30 0", 2.5],
    fold: [ORANGE, box(8, 22, 48, 10, 5)],
    ...face,
  },
  miner: {
    head: [TAN, box(11, 22, 42, 38)],
    beard: [BROWN, "M11 44h7v5h28v-5h7v16H11"],
    hat: [GOLD, "M15 8h34l4 15h5v6H6v-6h5"],
    lamp: [WHITE, box(26, 11, 12, 11)],
    ...eyes,
    teeth: [WHITE, box(26, 51, 12, 4, 1)],
  },
  guard: {
    peak: [RED, "M18 18 32 5l14 13"],
    ...hood(RED, CHARCOAL),
    visor: [CYAN, box(15, 25, 34, 6)],
    ...eyes,
    grille: [STEEL, "M26 49v4m4-4v4m4-4v4m4-4v4", 2],
  },
  ghost: {
    hood: [CHARCOAL, "M8 58Q4 14 42 4q-2 6 4 12 13 14 10 42"],
    mask: [WHITE, "M15 33q0-15 17-15t17 15Q44 61 32 61T15 33"],
    sockets: [INK, "M29 27q1 11-10 12-2-10 10-12M35 27q-1 11 10 12 2-10-10-12"],
    wail: [INK, oval(32, 49, 4, 7)],
  },
  banana: {
    stalk: [BROWN, "M39 9l5-5", 5],
    peel: [YELLOW, "M9 44Q8 18 40 7q0 10 8 17 7 8 7 20-2 17-23 17T9 44"],
    skin: ["#b9774f", oval(32, 42, 17, 15)],
    ...face,
  },
  astronaut: {
    aerial: [STEEL, "M55 32 57 10", 2],
    beacon: [RED, oval(57, 9, 3.5)],
    pods: [CYAN, box(3, 30, 58, 16, 5)],
    helmet: [WHITE, oval(32, 36, 24, 25)],
    rim: [GOLD, oval(32, 40, 20, 18)],
    skin: [TAN, oval(32, 41, 16.5, 14.5)],
    ...face,
  },
  chicken: {
    comb: [RED, oval(23, 13, 5, 7) + oval(32, 10, 6, 8) + oval(41, 13, 5, 7)],
    ...hood(WHITE, "#ffe3b0"),
    ...eyes,
    wattles: [RED, oval(29, 56, 3.5, 5) + oval(35, 56, 3.5, 5)],
    beak: [ORANGE, "M24 47q8-8 16 0l-8 8"],
  },
  robot: {
    aerials: [IRON, "M27 20 21 8m16 12 6-12", 2],
    tips: [PINK, oval(21, 8, 4) + oval(43, 8, 4) + box(3, 32, 58, 14)],
    head: [STEEL, box(9, 18, 46, 42, 7)],
    screen: [INK, box(14, 24, 36, 30, 4)],
    eyes: [CYAN, box(20, 29, 8, 12, 2) + box(36, 29, 8, 12, 2)],
    speaker: [CYAN, "M25 47h1m5 0h2m5 0h1", 3],
  },
  ninja: {
    ends: [RED, "M52 25l8-9m-8 10 9 4", 4],
    topknot: [CHARCOAL, oval(32, 10, 6)],
    hood: ["#3d4ba0", oval(32, 37, 24)],
    skin: [PEACH, box(14, 31, 36, 16, 8)],
    band: [RED, box(10, 22, 44, 8)],
    plate: [STEEL, box(25, 23, 14, 6, 1)],
    ...eyes,
  },
  dino: {
    crest: [ORANGE, "M25 15l7-11 7 11"],
    ...hood(GREEN, PEACH),
    bulges: [WHITE, oval(18, 15, 6) + oval(46, 15, 6)],
    stare: [INK, oval(19, 15, 2.5) + oval(45, 15, 2.5)],
    snout: [LIME, box(15, 18, 34, 10, 5)],
    teeth: [WHITE, "M19 28l3 5 3-5 3.5 5 3.5-5 3.5 5 3.5-5 3 5 3-5"],
    ...face,
  },
  wizard: {
    ...head(PEACH),
    beard: [WHITE, "M11 44q10 5 21 1 11 4 21-1-4 14-21 18-17-4-21-18"],
    hat: [VIOLET, "M15 27Q22 2 50 4q-8 6-1 23"],
    band: [YELLOW, "M18 22h29", 4],
    brim: [VIOLET, box(3, 24, 58, 8, 4)],
    ...eyes,
    mouth: [INK, oval(32, 51, 4, 2)],
  },
  pirate: {
    ...head(TAN),
    beard: [ORANGE, "M10 42q8 7 22 4 14 3 22-4-2 19-22 19T10 42"],
    ...face,
    patch: [INK, oval(40, 39, 7)],
    hat: [CHARCOAL, "M3 17q12 2 17-6 12-9 24 0 5 8 17 6-2 14-29 14T3 17"],
    braid: [GOLD, "M5 19q6 11 27 11t27-11", 2.5],
    badge: [WHITE, oval(32, 17, 4.5)],
  },
};

const shoe = (upper: string, sole: string): Drawing => ({
  upper: [upper, "M7 47V20q10 6 19-3 6 13 22 16 11 3 11 14"],
  sole: [sole, box(5, 44, 55, 9, 4)],
});
const laces: Drawing = { laces: [WHITE, "M25 30l4-4m3 9 3-5m4 8 2-5", 2.5] };

export const SHOES: Record<Shoes, Drawing> = {
  sneakers: { ...shoe(RED, WHITE), toecap: [WHITE, "M45 45q0-9 6-11 8 3 8 11"], ...laces },
  racers: {
    ...shoe(YELLOW, ORANGE),
    wing: [WHITE, "M27 39Q6 40 3 24l6 2Q2 18 4 9q9 11 17 15t6 15"],
    streak: [ORANGE, "M33 38h15", 3],
  },
  moon_boots: {
    ...shoe(LILAC, CYAN),
    cuff: [WHITE, box(4, 12, 28, 13, 6)],
    moon: [VIOLET, "M24 28a7 7 0 1 0 7 10 7 7 0 0 1-7-10"],
  },
  grippers: {
    treads: [IRON, "M11 55h4m11 0h4m9 0h3m9 0h3", 6],
    ...shoe(LIME, CHARCOAL),
    ankle: [GREEN, box(5, 13, 24, 11)],
    ...laces,
  },
  slippers: {
    ears: [WHITE, oval(36, 19, 4.5, 12) + oval(47, 20, 4.5, 11) + oval(8, 38, 5)],
    rabbit: ["#ffb3d4", "M7 52q-3-14 6-14h11q5-12 18-12 18 1 17 26"],
    eye: [INK, oval(45, 37, 2.5, 3)],
    nose: [RED, oval(57, 42, 3.5)],
  },
};
