// How often a bot wins, by `pentacade sim`.
import { execFileSync } from "node:child_process";
import type { Row } from "./measure";

export function winRate(measure: string, game: string, matches: number, flags: string): Row {
  const given = ["sim", game, "--matches", `${matches}`, ...flags.split(" ")];
  const { wins } = JSON.parse(`${execFileSync("build/bin/pentacade", given)}`) as { wins: number };
  return { measure, value: (100 * wins) / matches, unit: "%" };
}
