// What a frame of Bed Wars costs: in the campaign, in great crowds, and over a long sitting.

import {
  type Benchmark,
  mean,
  openGame,
  peaks,
  play,
  type Row,
  type Scene,
  times,
  wholeMatch,
} from "../../../bench/measure";
import type { Machine } from "../../../web/engine/machine";
import { weighCareers, weighHeroes, weighLevels, weighPerks } from "./balance";

function campaign(machine: Machine): Row[] {
  const matches = machine.call("about").info.levels.flatMap((level) =>
    (["novice", "expert"] as const).map((skill) => ({
      level,
      samples: play(machine, { start: { mode: "campaign", level }, skill, ...wholeMatch }),
    })),
  );
  const busiest = matches.reduce((a, b) =>
    mean(times(b.samples)) > mean(times(a.samples)) ? b : a,
  );
  const all = matches.flatMap((match) => match.samples);
  return [
    {
      measure: `Busiest level (${busiest.level}), mean frame`,
      value: mean(times(busiest.samples)),
      unit: "ms",
      limit: 2,
    },
    ...peaks("Any level", all, 2),
  ];
}

/**
 * Ten seconds of fighting, once the crowd has had five to close in. The hero stands and swings: one
 * who moved would be offered perks, and the rules rest while he picks.
 */
function crowdCost(machine: Machine, size: number): number {
  const start = { mode: "endless", settings: [{ key: "crowd", value: String(size) }] };
  return mean(times(play(machine, { start, skill: "idle", warmUp: 300, frames: 600 })));
}

function crowds(machine: Machine): Row[] {
  const thousand = crowdCost(machine, 1000);
  const tenThousand = crowdCost(machine, 10_000);
  return [
    { measure: "1,000 stickmen, mean frame", value: thousand, unit: "ms", limit: 4 },
    { measure: "10,000 stickmen, mean frame", value: tenThousand, unit: "ms" },
    { measure: "10,000 against 1,000", value: tenThousand / thousand, unit: "times", limit: 15 },
  ];
}

function hordes(machine: Machine): Row[] {
  const start = { mode: "endless", level: "16", seed: 1 };
  const samples = play(machine, { start, skill: "expert", ...wholeMatch });
  return peaks("Endless, to its end", samples, 2);
}

function memory(machine: Machine): Row[] {
  // Both rounds end on the same match, whose state is part of the count.
  const sizes = [1, 2, 3, 4, 1, 2, 3, 4].map((seed) => {
    play(machine, { start: { mode: "endless", seed }, skill: "expert", ...wholeMatch });
    return machine.bytesInUse / 1000;
  });
  const [warm = 0, last = 0] = [sizes[3], sizes[7]];
  return [
    { measure: "Memory in use after four endless matches", value: warm, unit: "KB" },
    { measure: "Its growth over four more", value: last - warm, unit: "KB", limit: 100 },
  ];
}

async function measure(): Promise<Row[]> {
  const machine = await openGame("bedwars");
  // Lets the engine's optimising compiler finish, as it has within seconds in a browser.
  play(machine, { start: { mode: "campaign" }, skill: "expert", ...wholeMatch });
  return [
    ...campaign(machine),
    ...hordes(machine),
    ...crowds(machine),
    ...memory(await openGame("bedwars")),
  ];
}

/** The last horde of the night, as it comes ashore. */
export const busiest: Scene = {
  link: "#/bedwars?mode=endless&level=16&seed=1",
  ticks: 26_240,
  against: { link: "#/bedwars?level=12&seed=1", ticks: 1200 },
};

export default [
  { name: "bedwars", title: "Bed Wars", measure },
  { name: "bedwars-levels", title: "Bed Wars' levels won", measure: weighLevels, slow: true },
  { name: "bedwars-heroes", title: "Each hero at level 16", measure: weighHeroes, slow: true },
  { name: "bedwars-perks", title: "What each perk adds", measure: weighPerks, slow: true },
  { name: "bedwars-careers", title: "Whole careers", measure: weighCareers, slow: true },
] satisfies Benchmark[];
