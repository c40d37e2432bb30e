// What a frame of Reversi Fight costs, and how fast its search is natively and in wasm.
import { execFileSync } from "node:child_process";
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
import type { Machine } from "../../../web/engine/machine";
import { COLOURS, Engine, ourEngine, PROGRAM } from "./gtp";
import { playMatches } from "./matches";

type Solution = { nodes: number };

const OWN_PROBLEMS = 5;
const PROBLEM_EMPTIES = 22;

/** Positions from Intermediate's games against itself, as lines for `solve`. */
async function ownProblems(): Promise<string[]> {
  const engine = new Engine(ourEngine("classic", "intermediate"));
  const problems: string[] = [];
  for (let turn = 0; problems.length < OWN_PROBLEMS; turn++) {
    await engine.ask(`genmove ${COLOURS[turn % 2]}`);
    const [heading = "", ...rows] = (await engine.ask("showboard")).split("\n");
    const squares = rows.join("").replace(/[^XO.]/g, "");
    const due = squares.replace(/[XO]/g, "").length === PROBLEM_EMPTIES;
    if (due) problems.push(`${squares} ${heading.endsWith("White") ? "O" : "X"}`);
    if (due || heading === "Game over") await engine.ask("clear_board");
  }
  engine.close();
  return problems;
}

function seconds(job: () => void): number {
  const began = performance.now();
  job();
  return (performance.now() - began) / 1000;
}

/** `PENTACADE_PROBLEMS` may name a file of classic positions to solve in place of our own. */
async function measureSolver(): Promise<Row[]> {
  execFileSync("cmake", ["--build", "build/wasm", "--target", "reversi_solver"]);
  const machine = await openGame("bench/reversi_solver");
  const file = process.env.PENTACADE_PROBLEMS;
  const problems = file ? readFileSync(file, "utf8").trim().split("\n") : await ownProblems();
  const native = execFileSync(PROGRAM, ["reversi", "solve", "--rules", "classic", "-"], {
    input: problems.join("\n"),
  });
  const solutions: (Solution & { seconds: number })[] = JSON.parse(
    `[${String(native).trim().split("\n")}]`,
  );
  const total = (field: "nodes" | "seconds"): number =>
    solutions.reduce((sum, solution) => sum + solution[field], 0);
  const inWasm = seconds(() => {
    for (const [index, problem] of problems.entries()) {
      const line = new TextEncoder().encode(problem);
      const { nodes } = machine.callOwn("solve", {}, line) as Solution;
      if (nodes !== solutions[index]?.nodes) throw new Error(`Wasm differs on ${problem}`);
    }
  });
  return [
    {
      measure: `Solving ${problems.length} endgames, nodes`,
      value: total("nodes") / 1e6,
      unit: "M",
    },
    { measure: "The same, natively", value: total("seconds"), unit: "s" },
    {
      measure: "The same in wasm, to native",
      value: inWasm / total("seconds"),
      unit: "×",
      limit: 2,
    },
  ];
}

/** Advanced's moves from the ninth to the fortieth, against a novice, who takes no time. */
function measureThinking(machine: Machine, mode: string): Row {
  machine.call("start", { mode, level: "advanced" });
  machine.call("autoplay", { skill: "novice" });
  const thoughts: number[] = [];
  while (!machine.call("state")?.outcome) {
    const question = machine.call("question");
    if (question === null) machine.step(600);
    else {
      const think = () => machine.call("search", { question });
      thoughts.push(seconds(() => machine.call("tell", { question, answer: think() })));
    }
  }
  return {
    measure: `Advanced's move in wasm, ${mode}`,
    value: mean(thoughts.slice(4, 20)),
    unit: "s",
  };
}

async function measure(): Promise<Row[]> {
  const machine = await openGame("reversi");
  const game = play(machine, { start: { mode: "classic" }, skill: "novice", ...wholeMatch });
  const memory = machine.bytesInUse / 1000;
  return [
    ...peaks("A game", game, 2),
    { measure: "Memory in use at its end", value: memory, unit: "KB" },
    ...["fight", "brawl", "classic"].map((mode) => measureThinking(machine, mode)),
    ...(await measureSolver()),
  ];
}

export const busiest: Scene = {
  link: "#/reversi?mode=brawl&level=intermediate&seed=1",
  ticks: 600,
};

export default [
  { name: "reversi", title: "Reversi Fight", measure },
  { name: "reversi-matches", title: "Reversi Fight's matches", measure: playMatches, slow: true },
] satisfies Benchmark[];
