// How fast the solver is, natively and in wasm, alone or beside another checkout's.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { openGame, type Row } from "../../../bench/measure";
import { COLOURS, Engine, OTHER, ourEngine, PROGRAM } from "./gtp";

interface Solution {
  readonly score: number;
  readonly nodes: number;
}
interface Timed extends Solution {
  readonly seconds: number;
}
type Solver = (problem: string) => Timed;

const OWN_PROBLEMS = 5;
const PROBLEM_EMPTIES = 22;
/** Each problem's time is the least of this many. */
const ROUNDS = 3;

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
  await engine.close();
  return problems;
}

export function processorSeconds(job: () => void): number {
  const began = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6;
}

/** Node cannot tell a child's processor time, and the shell can. */
function nativeSolver(checkout: string): Solver {
  const script = 'TIMEFORMAT="%U %S"; { time "$0" reversi solve --rules classic -; } 2>&1';
  return (input) => {
    const printed = execFileSync("bash", ["-c", script, `${checkout}/${PROGRAM}`], { input });
    const [line = "", times = ""] = String(printed).split("\n");
    const [user = 0, system = 0] = times.replaceAll(",", ".").split(" ").map(Number);
    return { ...(JSON.parse(line) as Solution), seconds: user + system };
  };
}

/** Links solver.cpp to the rules as that checkout compiled them for the page. */
async function wasmSolver(checkout: string, name: string): Promise<Solver> {
  const built = `${checkout}/build/wasm`;
  mkdirSync("build/wasm/bench", { recursive: true });
  execFileSync("em++", [
    ...["-std=c++20", "-O1", "-DNDEBUG", "-DJSON_NO_IO", "-fno-exceptions", "--no-entry"],
    ...["-sSTANDALONE_WASM", "-sALLOW_MEMORY_GROWTH", "-sTOTAL_STACK=1MB"],
    ...readdirSync(`${built}/include`).map((folder) => `-I${built}/include/${folder}`),
    ...["games/reversi/bench/solver.cpp", `${checkout}/apps/wasm/calls.cpp`],
    ...[`${built}/games/libgames_reversi_rules.a`, `${built}/engine/libengine_sim.a`],
    ...["-o", `build/wasm/bench/${name}.wasm`],
  ]);
  const machine = await openGame(`bench/${name}`, `${built}/data/reversi`);
  return (problem) => {
    let solution: unknown;
    const seconds = processorSeconds(() => {
      solution = machine.callOwn("solve", {}, new TextEncoder().encode(problem));
    });
    return { ...(solution as Solution), seconds };
  };
}

/** The solvers take turns, so that a busy spell slows them alike. Returns each one's totals. */
function race(solvers: readonly Solver[], problems: readonly string[]) {
  const totals = solvers.map(() => ({ nodes: 0, seconds: 0 }));
  for (const problem of problems) {
    const rounds = Array.from({ length: ROUNDS }, () => solvers.map((solve) => solve(problem)));
    if (new Set(rounds.flat().map(({ score }) => score)).size > 1) {
      throw new Error(`The scores differ on ${problem}`);
    }
    for (const [index, total] of totals.entries()) {
      const runs = rounds.flatMap((round) => round[index] ?? []);
      total.nodes += runs[0]?.nodes ?? 0;
      total.seconds += Math.min(...runs.map(({ seconds }) => seconds));
    }
  }
  return totals;
}

/** `PENTACADE_PROBLEMS` may name a file of classic positions to solve in place of our own. */
export async function measureSolver(): Promise<Row[]> {
  const file = process.env.PENTACADE_PROBLEMS;
  const problems = file ? readFileSync(file, "utf8").trim().split("\n") : await ownProblems();
  const solvers = [nativeSolver("."), await wasmSolver(".", "solver")];
  if (OTHER) solvers.push(nativeSolver(OTHER), await wasmSolver(OTHER, "other_solver"));
  const [native, wasm, otherNative, otherWasm] = race(solvers, problems);
  if (!native || native.nodes !== wasm?.nodes) throw new Error("Wasm searches other nodes.");
  const rows: Row[] = [
    { measure: `Solving ${problems.length} endgames, nodes`, value: native.nodes / 1e6, unit: "M" },
    { measure: "The same, natively", value: native.seconds, unit: "s" },
    { measure: "The same in wasm", value: wasm.seconds, unit: "s", limit: 2 * native.seconds },
  ];
  if (!otherNative || !otherWasm) return rows;
  const half = { unit: "×", limit: 0.5 };
  return [
    ...rows,
    { measure: "Natively, to the other's", value: native.seconds / otherNative.seconds, ...half },
    { measure: "In wasm, to the other's", value: wasm.seconds / otherWasm.seconds, ...half },
  ];
}
