// The relics' emblems.
import type { Relic } from "../messages.gen.ts";
import { anvil, flame, flaskOf, goblet, laurel, shieldOf } from "./emblems.ts";
import { both, type Drawing, one, PAINT } from "./picture.tsx";

const { bone, silver, iron, gold, wood, hide, red, fire, green, blue, frost, purple, ink } = PAINT;

function hornOf(body: string, band: string): Drawing {
  return [
    one(body, "M-22-6Q-6 12 8-17l14 12Q0 32-22 0z"),
    one(band, "M8-19l16 13-4 6L4-13zM-9 2l-3 10 6 2 2-11z"),
  ];
}

function pouchOf(cloth: string): Drawing {
  return [both(cloth, "M0-13l11-3-5 9q25 27-6 28"), both(hide, "M0-9h8v5H0")];
}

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
  serrated_edge: [
    both(silver, "M0-24l7 9-3 2 6 6-5 2 6 6-6 2 3 6H0"),
    both(red, "M0-14l2 4V8H0"),
    both(hide, "M0 9h12v5H3v9H0"),
  ],
  butchers_hook: [
    one(silver, "M3-14h7V6Q10 22-5 22T-17 0l8 7q-3 8 4 8T3 5z"),
    one(wood, "M-6-22h25v8H-6z"),
    one(red, "M-17-14q8 11 0 11t0-11z"),
  ],
  caltrops: [both(iron, "M0-23l5 22 18 17L0 9"), both(silver, "M0-3l5 5L0 22")],
  leech_jar: [
    both(frost, "M0-15h10l6 7v29H0"),
    both(red, "M0-2h13v20H0"),
    both(wood, "M0-22h12v7H0"),
    one(ink, "M-8 13q0-12 8-7t7-5q4 14-7 9-4-2-8 3z"),
  ],
  bellows: [
    both(gold, "M0-23h2l2 12H0"),
    both(wood, "M5 10l9 11-5 2-8-9z"),
    both(hide, "M0-14q22 20 9 27L0 16"),
    both(fire, "M0-4q10 14 0 14"),
  ],
  brazier: [
    both(fire, "M0-23l6 12 6-6 3 19H0"),
    both(gold, "M0-10l6 12H0"),
    both(iron, "M0 0h20q-2 10-12 12l6 10H8L3 13H0"),
  ],
  powder_horn: [...hornOf(hide, iron), one(fire, "M-16-22l3 6 7-1-4 6 2 5-7-2-6 2 2-6-3-5 5 1z")],
  smoke_pot: [
    both(silver, "M0-22q8-2 9 5 10 0 8 8Q12-2 0-3"),
    both(hide, "M0-4h13l-2 5q13 13-1 21H0"),
    both(fire, "M0 7h15v5H0"),
  ],
  bell_clapper: [
    both(iron, "M0 11a6 6 0 0 1 0 12"),
    both(gold, "M0-23h3v5q10 3 10 19l7 13H0"),
    both("none", "M0 7h15"),
  ],
  hunters_mark: [
    both(red, "M0-20a20 20 0 0 1 0 40"),
    both(bone, "M0-13a13 13 0 0 1 0 26"),
    both(red, "M0-6a6 6 0 0 1 0 12"),
    one(wood, "M-1-1l15-17 1-6 3 6 6 3-6 1L1 1z"),
  ],
  anvil_shard: anvil,
  thunder_stone: [
    both("#655d85", "M0-21l14 6 7 17-9 18H0"),
    one(gold, "M5-17L-11 3h9l-3 14L11-4H2z"),
  ],
  red_cape: [
    one(red, "M-18-14h36q-2 16 4 30l-12-3-7 8-8-7-14 4q5-16 1-32z"),
    one("none", "M-6-10l1 18M7-10l3 17"),
    both(gold, "M0-19h22v6H0"),
  ],
  spiked_pauldron: [
    both(silver, "M0-23l5 15H0M8-7l13-10-4 18z"),
    both(hide, "M0 10h17v10H0"),
    both(iron, "M0-11q20 1 21 24L0 9"),
    both(gold, "M0-3l4 4-4 4"),
  ],
  traitors_coin: [
    both(silver, "M0-20a20 20 0 0 1 0 40"),
    both(purple, "M0-15a15 15 0 0 1 0 30"),
    both(gold, "M3-3l7-5v6zM0 5l9-2-9 8"),
  ],
  eagle_feather: [
    both(hide, "M0-23q13 9 12 21L7 1l4 3-11 12"),
    both(bone, "M0-23q8 6 11 14L0-3M0-6h1v29H0"),
  ],
  tower_shield: [
    both(gold, "M0-23l16 3v40L0 23"),
    both(red, "M0-19l12 2v34L0 19"),
    both(gold, "M0-15l2 10 7 5-7 5-2 10"),
  ],
  iron_boots: [
    both(iron, "M2-17h13V5l8 7v8H2z"),
    both(silver, "M1-20h16v7H1zM2 15h21v6H2z"),
    both("none", "M2-4h13M2 4h13"),
  ],
  sand_pouch: [...pouchOf("#e6b573"), both(gold, "M0 3l10 12H0")],
  victors_cup: [both("none", "M15-14q14 2-3 13"), ...goblet],
  war_horn: hornOf(bone, gold),
  herb_pouch: [
    both(green, "M0-24q7 6 2 14 5-13 17-10Q17-9 0-8"),
    ...pouchOf(wood),
    both(green, "M0 2h3v4h4v5H3v4H0"),
  ],
};
