// What a frame of Mr. Dude costs with sixteen players: all as ragdolls, and in each arena.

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
import type { Probe } from "../ui/messages.gen";

const fullHouse = { key: "bots", value: "15" };

/** Eight seconds of an earthquake in the disco, which end before the first tiles fall. */
function ragdolls(machine: Machine): Row[] {
  const start = { mode: "disco", settings: [fullHouse, { key: "quake", value: "on" }] };
  const samples = play(machine, { start, skill: "expert", warmUp: 30, frames: 480 });
  const probe = machine.call("state") as Partial<Probe> | null;
  return [
    { measure: "Ragdolls at once in an earthquake", value: probe?.ragdolls ?? 0, unit: "" },
    { measure: "Its mean frame", value: mean(times(samples)), unit: "ms", limit: 3 },
  ];
}

function arenas(machine: Machine): Row[] {
  const sites = ["construction", "rooftops", "sea"];
  const samples = [
    "disco",
    "bridge",
    "hell",
    "horror",
    "floors",
    "spinner",
    "crown",
    "ball",
    "show",
  ].flatMap((mode) =>
    sites.flatMap((value, seed) => {
      const settings = [fullHouse, { key: "site", value }, { key: "lobby", value: "on" }];
      const start = { mode, level: "hard", seed, settings };
      return play(machine, { start, skill: "expert", ...wholeMatch });
    }),
  );
  return [
    { measure: "Any arena, mean frame", value: mean(times(samples)), unit: "ms" },
    ...peaks("Any arena", samples, 3),
  ];
}

async function measure(): Promise<Row[]> {
  const machine = await openGame("dude");
  // Lets the engine's optimising compiler finish, as it has within seconds in a browser.
  play(machine, { start: { mode: "show" }, skill: "expert", ...wholeMatch });
  return [...ragdolls(machine), ...arenas(machine)];
}

export const busiest: Scene = { link: "#/dude?mode=disco&level=hard&seed=1", ticks: 600 };

export default [{ name: "dude", title: "Mr. Dude", measure }] satisfies Benchmark[];
