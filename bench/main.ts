// Prints the games' and the server's benchmarks as a table. A figure past its limit is marked, and fails nothing.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { measureAccounts } from "./accounts";
import { measureFrames, measureSlowedFrames } from "./frame";
import type { Benchmark, Row } from "./measure";
import { measureSaves } from "./saves";
import { measureRooms, measureRounds, measureServer } from "./server";
import { measureStart } from "./start";

const games = readFileSync("games/list.txt", "utf8").split(/\s+/).filter(Boolean);

const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 2 });

function verdict({ value, limit, least }: Row): string {
  if (least === undefined && limit === undefined) return "";
  return value < (least ?? value) ? "  UNDER" : value > (limit ?? value) ? "  OVER" : "  ok";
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

const ofGames = import.meta.glob<Benchmark[]>("../games/*/bench/main.ts", {
  import: "default",
  eager: true,
});

const benchmarks: Benchmark[] = [
  ...games.flatMap((game) => ofGames[`../games/${game}/bench/main.ts`] ?? []),
  { name: "frame", title: "The whole frame, in Chromium", measure: () => measureFrames(games) },
  {
    name: "frame-slowed",
    title: "With the processor slowed four times",
    measure: () => measureSlowedFrames(games),
  },
  {
    name: "start",
    title: "From a cold cache, at 9 Mbit/s and 60 ms",
    measure: () => measureStart(games),
  },
  { name: "saves", title: "Large saves, in Chromium", measure: () => measureSaves(games) },
  { name: "server", title: "The server", measure: measureServer },
  { name: "rooms", title: "The server, idle and overloaded", measure: measureRooms },
  { name: "rounds", title: "The server, in Mr. Dude's party rounds", measure: measureRounds },
  { name: "accounts", title: "Accounts", measure: measureAccounts },
];

export async function main(names: readonly string[]): Promise<void> {
  const all = benchmarks.map(({ name }) => name);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark "${unknown}". There are ${all.join(", ")}.`);
    process.exit(1);
  }
  console.log(`On ${cpus()[0]?.model}, with wasm under Node ${process.version}`);
  for (const { name, title, measure, slow } of benchmarks) {
    if (names.length > 0 ? names.includes(name) : !slow) print(title, await measure());
  }
}
