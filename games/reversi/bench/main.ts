// What a frame of Reversi Fight costs, and how fast its search is natively and in wasm.
import { readFileSync } from "node:fs";
import {
  type Benchmark,
  mean,
  openGame,
  peaks,
  play,
  type Row,
  type Scene,
  wholeMatch,
} from "../../../bench/measure";
import { Machine } from "../../../web/engine/machine";
import { OTHER } from "./gtp";
import { playOther, playOutsiders } from "./matches";
import { measureSolver, processorSeconds } from "./solving";

/** Advanced's moves from the ninth to the fortieth, against a novice, who takes no time. */
function thinkingTime(machine: Machine, mode: string, search: string): number {
  machine.call("start", { mode, level: "advanced" });
  machine.call("autoplay", { skill: "novice" });
  const thoughts: number[] = [];
  while (!machine.call("state")?.outcome) {
    const question = machine.call("question");
    if (question === null) machine.step(600);
    else {
      const think = () => machine.callOwn(search, { question }) as string;
      thoughts.push(processorSeconds(() => machine.call("tell", { question, answer: think() })));
    }
  }
  return mean(thoughts.slice(4, 20));
}

async function measureThinking(machine: Machine, mode: string): Promise<Row[]> {
  const ours = thinkingTime(machine, mode, "search");
  const row = { measure: `Advanced's move in wasm, ${mode}`, value: ours, unit: "s" };
  if (!OTHER) return [row];
  const bytes = new Uint8Array(readFileSync(`${OTHER}/build/wasm/reversi.wasm`));
  // The call's name at commit e78f122.
  const theirs = thinkingTime(
    await Machine.create(await WebAssembly.compile(bytes)),
    mode,
    "ponder",
  );
  return [
    row,
    { measure: "The same, to the other's", value: ours / theirs, unit: "×", limit: 0.5 },
  ];
}

async function measure(): Promise<Row[]> {
  const machine = await openGame("reversi");
  const game = play(machine, { start: { mode: "classic" }, skill: "novice", ...wholeMatch });
  const memory = machine.bytesInUse / 1000;
  const thinking: Row[] = [];
  for (const mode of ["fight", "brawl", "classic"])
    thinking.push(...(await measureThinking(machine, mode)));
  return [
    ...peaks("A game", game, 2),
    { measure: "Memory in use at its end", value: memory, unit: "KB" },
    ...thinking,
    ...(await measureSolver()),
  ];
}

export const busiest: Scene = {
  link: "#/reversi?mode=brawl&level=intermediate&seed=1",
  ticks: 600,
};

export default [
  { name: "reversi", title: "Reversi Fight", measure },
  { name: "reversi-matches", title: "Reversi Fight's matches", measure: playOutsiders, slow: true },
  ...["fight", "brawl", "classic"].map((rules) => ({
    name: `reversi-other-${rules}`,
    title: `Advanced against the other's, ${rules}`,
    measure: () => playOther(rules),
    slow: true,
  })),
] satisfies Benchmark[];
