// Plays Reversi programs against each other by the Go Text Protocol.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { mean } from "../../../bench/measure";

export const PROGRAM = "build/bin/pentacade";
/** A built checkout of commit e78f122, to measure beside. */
export const OTHER = process.env.PENTACADE_OTHER;
const OPENING_MOVES = 6;
export const COLOURS = ["black", "white"] as const;

export class Engine {
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  constructor(command: readonly string[]) {
    // Node cannot tell a child's processor time, and the shell can.
    this.process = spawn("bash", ["-c", 'TIMEFORMAT="%U %S"; time "$0" "$@"', ...command]);
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  async ask(command: string): Promise<string> {
    this.process.stdin.write(`${command}\n`);
    const reply: string[] = [];
    for (let line = await this.lines.next(); !line.done && line.value !== ""; ) {
      reply.push(line.value);
      line = await this.lines.next();
    }
    if (!reply[0]?.startsWith("=")) throw new Error(`"${command}" was answered "${reply}".`);
    return reply.join("\n").slice(1).trim();
  }

  /** Gives the seconds of processor time that it took. */
  async close(): Promise<number> {
    this.process.stdin.end("quit\n");
    const [user = 0, system = 0] = (await text(this.process.stderr)).split(" ").map(Number);
    return user + system;
  }
}

export function ourEngine(rules: string, level: string): string[] {
  return [PROGRAM, "reversi", "gtp", "--rules", rules, "--level", level];
}

/** Six of Beginner's moves, which are close to random. Nobody can pass that early. */
async function nextOpening(dealer: Engine): Promise<string[]> {
  await dealer.ask("clear_board");
  const moves: string[] = [];
  while (moves.length < OPENING_MOVES) {
    moves.push(await dealer.ask(`genmove ${COLOURS[moves.length % 2]}`));
  }
  return moves;
}

/** As the referee scores it: `B+12`, `W+0` for a fight won on control, or `0`. */
async function playGame(
  referee: Engine,
  players: readonly [Engine, Engine],
  opening: string[],
): Promise<string> {
  for (const player of players) {
    await player.ask("clear_board");
    for (const [ply, move] of opening.entries())
      await player.ask(`play ${COLOURS[ply % 2]} ${move}`);
  }
  for (let turn = 0, passes = 0; passes < 2; turn = 1 - turn) {
    const move = await players[turn]?.ask(`genmove ${COLOURS[turn]}`);
    passes = move === "pass" ? passes + 1 : 0;
    if (passes === 0) await players[1 - turn]?.ask(`play ${COLOURS[turn]} ${move}`);
  }
  return referee.ask("final_score");
}

function resultFor(colour: "B" | "W", score: string): { sign: number; lead: number } {
  if (score === "0") return { sign: 0, lead: 0 };
  const sign = score.startsWith(colour) ? 1 : -1;
  return { sign, lead: sign * Number(score.slice(2)) };
}

export interface Series {
  wins: number;
  draws: number;
  losses: number;
  /** The mean final lead. */
  lead: number;
  /** Its processor time, to that of the second. */
  time: number;
}

/** Each opening is played from both sides. The results are the first program's. */
export async function playSeries(
  rules: string,
  programs: readonly [string[], string[]],
  games: number,
): Promise<Series> {
  const [dealer, ours, theirs] = [ourEngine(rules, "beginner"), ...programs].map(
    (program) => new Engine(program),
  ) as [Engine, Engine, Engine];
  const results: ReturnType<typeof resultFor>[] = [];
  let seconds: number[];
  try {
    while (results.length < games) {
      const opening = await nextOpening(dealer);
      results.push(resultFor("B", await playGame(ours, [ours, theirs], opening)));
      results.push(resultFor("W", await playGame(ours, [theirs, ours], opening)));
    }
  } finally {
    seconds = await Promise.all([ours, theirs, dealer].map((engine) => engine.close()));
  }
  const counted = (sign: number): number => results.filter((one) => one.sign === sign).length;
  return {
    wins: counted(1),
    draws: counted(0),
    losses: counted(-1),
    lead: mean(results.map(({ lead }) => lead)),
    time: (seconds[0] ?? 0) / (seconds[1] ?? 0),
  };
}
