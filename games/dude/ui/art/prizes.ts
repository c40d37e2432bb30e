// What goals pay in. An emote or a dance is a figure in one of its poses.
import type { Prize } from "../messages.gen.ts";
import {
  BLUE,
  box,
  type Drawing,
  GOLD,
  INK,
  ORANGE,
  oval,
  PEACH,
  PINK,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
} from "./sticker.tsx";

function posed(colour: string, head: [number, number], trunk: string, limbs: string): Drawing {
  const [x, y] = head;
  return {
    limbs: [PEACH, limbs, 5],
    trunk: [colour, trunk, 12],
    head: [PEACH, oval(x, y, 9)],
    beanie: [ORANGE, `M${x - 9} ${y - 2}a9 9 0 0 1 18 0Z`],
  };
}

const UPRIGHT = "M32 27v12";

export const PRIZES: Record<Prize, Drawing> = {
  bow_tie: { wings: [RED, "M32 32 6 17v30ZM32 32l26-15v30Z"], knot: [YELLOW, oval(32, 32, 7)] },
  floatie: {
    tube: [YELLOW, oval(30, 44, 21, 8), 11],
    neck: [YELLOW, "M46 42V24", 10],
    head: [YELLOW, oval(45, 19, 10)],
    bill: [ORANGE, oval(56, 22, 5, 3)],
    eye: [INK, oval(47, 16, 2)],
  },
  balloon: {
    string: [WHITE, "M32 42q-8 8 0 12t-2 6", 2],
    skin: [RED, oval(32, 23, 17, 19)],
    gleam: [WHITE, oval(25, 15, 3, 5)],
  },
  gloves: {
    mitt: [RED, oval(35, 25, 19, 20) + oval(16, 33, 8, 10)],
    cuff: [WHITE, box(21, 43, 27, 14)],
  },
  tutu: {
    frill: [PINK, "M20 24 4 42q5 9 12 3 7 9 16 2 9 7 16-2 7 6 12-3L44 24Z"],
    waistband: [WHITE, box(18, 18, 28, 8)],
  },
  wings: {
    short: [GOLD, "M30 40Q16 54 9 42l12-8ZM34 40q14 14 21 2l-12-8Z"],
    long: [WHITE, "M30 40Q4 44 4 12q24 4 26 28ZM34 40q26 4 26-28-24 4-26 28Z"],
  },
  bow: posed(BLUE, [16, 31], "M28 28l10 7", "M38 36v22M42 36l4 22M28 28l18-14M26 32l4 12"),
  flex: posed(BLUE, [32, 13], UPRIGHT, "M12 14v14h40V14M30 40l-8 18M34 40l8 18"),
  belly_laugh: posed(
    BLUE,
    [39, 13],
    "M35 27l-4 12",
    "M32 27l-14 6 8 6M38 28l9 9-9 3M28 42v16M35 42l3 16",
  ),
  tantrum: posed(BLUE, [32, 13], UPRIGHT, "M10 16l8 12h28l8 12M28 42v16M34 42l12 2v8"),
  star_jumps: posed(VIOLET, [32, 13], UPRIGHT, "M8 12l24 20 24-20M12 57l20-19 20 19"),
  robot: posed(VIOLET, [32, 13], UPRIGHT, "M13 14v14h38v14M28 42v16M36 42v16"),
  floss: posed(VIOLET, [32, 13], "M32 27l6 12", "M28 27 8 40M34 30 14 48M35 42l-5 16M41 42l3 16"),
  kicks: posed(VIOLET, [26, 13], "M26 27l2 12", "M14 29h28M27 42l-3 16M30 41l27-9"),
};
