// How Reversi Fight's Advanced level scores against outside opponents.
import { existsSync } from "node:fs";
import type { Row } from "../../../bench/measure";
import { OTHER, ourEngine, playSeries } from "./gtp";

const GAMES = 40;
const GAMES_WITH_OTHER = 100;
const RHINO = "/usr/games/gtp-rhino";

async function scoreOf(rules: string, level: string, rival: string, least: number): Promise<Row> {
  const theirs = rival === "rhino" ? [RHINO, "-l", "4", "-b", "0"] : ourEngine(rules, rival);
  const { wins, draws, losses } = await playSeries(rules, [ourEngine(rules, level), theirs], GAMES);
  const measure = `${rules}, ${level} to ${rival} ${wins}-${draws}-${losses}`;
  return { measure, value: (100 * (wins + draws / 2)) / GAMES, unit: "%", least };
}

export async function playOutsiders(): Promise<Row[]> {
  const matches = [scoreOf("fight", "advanced", "sparring", 90)];
  if (existsSync(RHINO)) matches.push(scoreOf("classic", "advanced", "rhino", 75));
  else console.error(`${RHINO} is missing, so its match is left out. Debian has it in grhino.`);
  return Promise.all(matches);
}

export async function playOther(rules: string): Promise<Row[]> {
  if (!OTHER) throw new Error("PENTACADE_OTHER must name a built checkout to play against.");
  const ours = ourEngine(rules, "advanced");
  const theirs = [`${OTHER}/${ours[0]}`, ...ours.slice(1)];
  const { wins, draws, losses, lead, time } = await playSeries(
    rules,
    [ours, theirs],
    GAMES_WITH_OTHER,
  );
  const score = (100 * (wins + draws / 2)) / GAMES_WITH_OTHER;
  return [
    { measure: `Score, ${wins}-${draws}-${losses}`, value: score, unit: "%", least: 50 },
    { measure: "Mean lead in marbles", value: lead, unit: "" },
    { measure: "Time a move, to the other's", value: time, unit: "×", limit: 0.5 },
  ];
}
