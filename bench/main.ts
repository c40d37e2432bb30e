// Prints the games' and the server's benchmarks as a table. A figure past its limit is marked, and fails nothing.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { measureAccounts } from "./accounts";
import { measureBedWars } from "./bedwars";
import { measureDude } from "./dude";
import { measureGladiator } from "./gladiator";
import type { Row } from "./measure";
import { measureReversi } from "./reversi";
import { playReversiMatches } from "./reversi-matches";
import { measureSaves } from "./saves";
import { measureRooms, measureServer } from "./server";
import { measureStart } from "./start";
import { measureTubbyverse } from "./tubbyverse";

const games = readFileSync("games/list.txt", "utf8").split(/\s+/).filter(Boolean);

const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 2 });

function verdict({ value, limit, least }: Row): string {
  if (least !== undefined) return value >= least ? "  ok" : "  UNDER";
  return limit === undefined ? "" : value <= limit ? "  ok" : "  OVER";
}

function print(title: string, rows: readonly Row[]): void {
  console.log(`\n${title.padEnd(44)}${"Measured".padStart(14)}${"Limit".padStart(10)}`);
  for (const row of rows) {
    const { measure, value, unit, least, limit = least } = row;
    const columns = [
      measure.padEnd(44),
      `${figure(value)} ${unit}`.trim().padStart(14),
      (limit === undefined ? "" : figure(limit)).padStart(10),
    ];
    console.log((columns.join("") + verdict(row)).trimEnd());
  }
}

const benchmarks: Record<string, [title: string, measure: () => Promise<Row[]>]> = {
  bedwars: ["Bed Wars", measureBedWars],
  dude: ["Mr. Dude", measureDude],
  tubbyverse: ["Tubbyverse", measureTubbyverse],
  gladiator: ["Gladiator", measureGladiator],
  reversi: ["Reversi Fight", measureReversi],
  start: ["From a cold cache, at 9 Mbit/s and 60 ms", () => measureStart(games)],
  saves: ["Large saves, in Chromium", () => measureSaves(games)],
  server: ["The server", measureServer],
  rooms: ["The server, idle and overloaded", measureRooms],
  accounts: ["Accounts", measureAccounts],
  "reversi-matches": ["Reversi Fight's matches", playReversiMatches],
};

/** Without names it runs all but the matches, which take half an hour. */
export async function main(names: readonly string[]): Promise<void> {
  const all = Object.keys(benchmarks);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark "${unknown}". There are ${all.join(", ")}.`);
    process.exit(1);
  }
  console.log(`On ${cpus()[0]?.model}, with wasm under Node ${process.version}`);
  for (const [name, [title, measure]] of Object.entries(benchmarks)) {
    const wanted = names.length > 0 ? names.includes(name) : name !== "reversi-matches";
    if (wanted) print(title, await measure());
  }
}
