// Plays Reversi programs against each other by the Go Text Protocol.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { mean } from "../../../bench/measure";

export const PROGRAM = "build/bin/pentacade";
/** A built checkout of commit e78f122, to measure beside. */
export const OTHER = process.env.PENTACADE_OTHER;
const OPENING_MOVES = 6;
export const COLOURS = ["black", "white"] as const;

export class Engine {
  /** The time that it has taken over its answers. */
  seconds = 0;
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  constructor([program = "", ...flags]: readonly string[]) {
    this.process = spawn(program, flags);
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  async ask(command: string): Promise<string> {
    const began = performance.now();
    this.process.stdin.write(`${command}\n`);
    const reply: string[] = [];
    for (let line = await this.lines.next(); !line.done && line.value !== ""; ) {
      reply.push(line.value);
      line = await this.lines.next();
    }
    this.seconds += (performance.now() - began) / 1000;
    if (!reply[0]?.startsWith("=")) throw new Error(`"${command}" was answered "${reply}".`);
    return reply.join("\n").slice(1).trim();
  }

  close(): void {
    this.process.stdin.end("quit\n");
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

/** The first mover's lead. */
async function playGame(players: readonly [Engine, Engine], opening: string[]): Promise<number> {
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
  return Number((await players[0].ask("final_score")).replace("B+", "").replace("W+", "-"));
}

export interface Series {
  wins: number;
  draws: number;
  losses: number;
  /** The mean final lead. */
  lead: number;
  /** Its time, to that of the second. */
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
  const leads: number[] = [];
  try {
    while (leads.length < games) {
      const opening = await nextOpening(dealer);
      leads.push(await playGame([ours, theirs], opening));
      leads.push(-(await playGame([theirs, ours], opening)));
    }
  } finally {
    for (const engine of [dealer, ours, theirs]) engine.close();
  }
  const counted = (sign: number): number => leads.filter((lead) => Math.sign(lead) === sign).length;
  return {
    wins: counted(1),
    draws: counted(0),
    losses: counted(-1),
    lead: mean(leads),
    time: ours.seconds / theirs.seconds,
  };
}
