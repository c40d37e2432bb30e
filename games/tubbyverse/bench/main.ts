// What a frame of Tubbyverse costs with eight fighters in each arena, and how its parser's time grows.
import { readFile } from "node:fs/promises";
import {
  type Benchmark,
  mean,
  openGame,
  peaks,
  play,
  type Row,
  type Sample,
  type Scene,
  times,
  wholeMatch,
} from "../../../bench/measure";
import { ArenaValues } from "../ui/messages.gen";
import { weighBalance } from "./balance";
import { scorePrompts } from "./prompts";

async function chaos(): Promise<Row[]> {
  const machine = await openGame("tubbyverse");
  const warrior = new Uint8Array(await readFile("build/wasm/warrior.bin"));
  machine.callOwn("wanted");
  machine.callOwn("supply", { name: "warrior" }, warrior);
  // With the ladder won, all eight of the game's own fighters are in the roster.
  const won = { id: "match:bench", kind: "match", key: "aki", mode: "ladder", won: true, rung: 8 };
  machine.call("hold", { anew: true, entries: [{ ...won, level: "easy" }], dropped: [] });
  const fight = (arena: string, seed: number): Sample[] =>
    play(machine, {
      start: {
        mode: "chaos",
        level: "hard",
        seed,
        settings: [{ key: "arena", value: arena }],
        token: `${arena}-${seed}`,
      },
      skill: "expert",
      ...wholeMatch,
    });
  // The first match lets the engine's optimising compiler finish.
  fight("grove", 0);
  return ArenaValues.flatMap((arena) => {
    const samples = [1, 2, 3].flatMap((seed) => fight(arena, seed));
    const where = `Chaos in the ${arena}`;
    return [
      { measure: `${where}, mean frame`, value: mean(times(samples)), unit: "ms" },
      ...peaks(where, samples, 2),
    ];
  });
}

async function parser(): Promise<Row[]> {
  const tools = await openGame("tubbyverse-tools", "build/wasm/data/tubbyverse");
  const sheet = "Name: Pip, age: 9\n- **Powers:** Leap and Croak\nHe is a frog who wants to fly.\n";
  const best = (bytes: number): number => {
    const text = new TextEncoder().encode(sheet.repeat(bytes / sheet.length));
    const runs = Array.from({ length: 5 }, () => {
      const began = performance.now();
      tools.callOwn("character", {}, text);
      return performance.now() - began;
    });
    return Math.min(...runs);
  };
  const [long, short] = [best(100_000), best(10_000)];
  return [
    { measure: "Parsing a sheet of 100 KB", value: long, unit: "ms" },
    { measure: "Against one a tenth as long", value: long / short, unit: "times", limit: 13 },
  ];
}

async function measure(): Promise<Row[]> {
  return [...(await chaos()), ...(await parser())];
}

export const busiest: Scene = { link: "#/tubbyverse?mode=chaos&level=hard&seed=1", ticks: 300 };

export default [
  { name: "tubbyverse", title: "Tubbyverse", measure },
  { name: "tubbyverse-prompts", title: "Fields read from unseen prompts", measure: scorePrompts },
  {
    name: "tubbyverse-balance",
    title: "Tubbyverse's matches won",
    measure: weighBalance,
    slow: true,
  },
] satisfies Benchmark[];
