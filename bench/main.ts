// Prints each game's benchmarks as a table. A figure past its limit is marked, and fails nothing.
import { cpus } from "node:os";
import { measureBedWars } from "./bedwars";
import { measureDude } from "./dude";
import { measureGladiator } from "./gladiator";
import type { Row } from "./measure";
import { measureTubbyverse } from "./tubbyverse";

const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 2 });

function print(title: string, rows: readonly Row[]): void {
  console.log(`\n${title.padEnd(44)}${"Measured".padStart(14)}${"Limit".padStart(10)}`);
  for (const { measure, value, unit, limit } of rows) {
    const verdict = limit === undefined ? "" : value <= limit ? "  ok" : "  OVER";
    const columns = [
      measure.padEnd(44),
      `${figure(value)} ${unit}`.trim().padStart(14),
      (limit === undefined ? "" : figure(limit)).padStart(10),
    ];
    console.log((columns.join("") + verdict).trimEnd());
  }
}

export async function main(): Promise<void> {
  console.log(`Rules and view in wasm, on ${cpus()[0]?.model} under Node ${process.version}`);
  print("Bed Wars", await measureBedWars());
  print("Mr. Dude", await measureDude());
  print("Tubbyverse", await measureTubbyverse());
  print("Gladiator", await measureGladiator());
}
