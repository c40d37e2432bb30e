// How Reversi Fight's levels score against each other and against outside opponents.
import { existsSync } from "node:fs";
import type { Row } from "../../../bench/measure";
import { ourEngine, playSeries } from "./gtp";

const GAMES = 40;
const RHINO = "/usr/games/gtp-rhino";

async function scoreOf(rules: string, level: string, rival: string, least: number): Promise<Row> {
  const theirs = rival === "rhino" ? [RHINO, "-l", "4", "-b", "0"] : ourEngine(rules, rival);
  const { wins, draws, losses } = await playSeries(rules, [ourEngine(rules, level), theirs], GAMES);
  const measure = `${rules}, ${level} to ${rival} ${wins}-${draws}-${losses}`;
  return { measure, value: (100 * (wins + draws / 2)) / GAMES, unit: "%", least };
}

async function playLadder(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const rules of ["fight", "brawl", "classic"]) {
    rows.push(await scoreOf(rules, "intermediate", "beginner", 80));
    rows.push(await scoreOf(rules, "advanced", "intermediate", 80));
  }
  return rows;
}

async function playOutsiders(): Promise<Row[]> {
  const sparring = await scoreOf("fight", "advanced", "sparring", 90);
  if (existsSync(RHINO)) return [sparring, await scoreOf("classic", "advanced", "rhino", 75)];
  console.error(`${RHINO} is missing, so its match is left out. Debian has it in grhino.`);
  return [sparring];
}

/** Budgets are nodes and plies, so sharing the cores changes no result. */
export async function playMatches(): Promise<Row[]> {
  return (await Promise.all([playLadder(), playOutsiders()])).flat();
}
