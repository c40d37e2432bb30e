// How often bots win each level, with each hero, without each skill, and held to each perk.
import { execFileSync } from "node:child_process";
import type { Row } from "../../../bench/measure";
import { winRate } from "../../../bench/win-rate";
import { EvolutionValues, HeroKindValues, PerkValues } from "../ui/messages.gen";

const LEVELS = Array.from({ length: 16 }, (_, index) => index + 1);
const LATER = LEVELS.slice(5);

const won = (measure: string, flags: string, matches: number): Row =>
  winRate(measure, "bedwars", matches, flags);
const byThumb = (measure: string, level: number, matches: number, setting?: string): Row =>
  won(measure, `--player thumb --level ${level}${setting ? ` --set ${setting}` : ""}`, matches);
const mean = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.value, 0) / rows.length;

export async function weighLevels(): Promise<Row[]> {
  const levels = LEVELS.map((level) => byThumb(`Level ${level}`, level, 100));
  const without = (knack: string): Row[] =>
    LATER.map((level) => byThumb(`Level ${level}, no ${knack}`, level, 40, `without=${knack}`));
  const mix = mean(levels.slice(-LATER.length));
  return [
    ...levels.map((row, index) => ({
      ...row,
      least: index === 0 ? 95 : Math.max(35, (levels[index - 1]?.value ?? 0) - 25),
      ...(index === LEVELS.length - 1 && { limit: 70 }),
    })),
    ...without("dodging").map((row) => ({ ...row, limit: 30 })),
    { measure: "From level 6, mean", value: mix, unit: "%" },
    ...["building", "buying"].flatMap((knack) => {
      const rows = without(knack);
      return [...rows, { measure: `Mean, no ${knack}`, value: mean(rows), unit: "%", limit: mix }];
    }),
  ];
}

export async function weighHeroes(): Promise<Row[]> {
  const rows = HeroKindValues.map((hero, index) => byThumb(hero, 16, 200, `hero=${index + 1}`));
  const rates = rows.map((row) => row.value);
  const spread = Math.max(...rates) - Math.min(...rates);
  return [...rows, { measure: "Best less worst", value: spread, unit: "points", limit: 20 }];
}

/** By the expert, who is quicker to simulate, at the level where a gain has most room to show. */
export async function weighPerks(): Promise<Row[]> {
  const flags = "--player expert --level 16";
  const free = won("Free to choose", flags, 400);
  const held = [
    ...PerkValues.map((perk) => `perk=${perk}`),
    ...EvolutionValues.map((weapon) => `evolution=${weapon}`),
  ];
  return [
    free,
    ...held.map((setting) => ({
      measure: setting,
      value: won(setting, `${flags} --set ${setting}`, 150).value - free.value,
      unit: "points",
      least: -25,
      limit: 25,
    })),
  ];
}

interface Career {
  readonly seconds: number;
  readonly tries: number[];
}

export async function weighCareers(): Promise<Row[]> {
  const careers = Array.from({ length: 15 }, (_, index) => {
    const given = ["bedwars", "career", "--seed", `${index + 1}`];
    return JSON.parse(`${execFileSync("build/bin/pentacade", given)}`) as Career;
  });
  const median = (of: (career: Career) => number): number =>
    careers.map(of).sort((a, b) => a - b)[careers.length >> 1] ?? 0;
  const tries = LEVELS.map((level) => median((career) => career.tries[level - 1] ?? Infinity));
  return [
    { measure: "Median career", value: median((one) => one.seconds) / 60, unit: "min", least: 60 },
    { measure: "Median tries at its worst level", value: Math.max(...tries), unit: "", limit: 3 },
  ];
}
