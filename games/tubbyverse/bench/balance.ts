// How often a person's hands win each mode and rung, and each style wins between CPUs.
import type { Row } from "../../../bench/measure";
import { winRate } from "../../../bench/win-rate";
import { FamilyValues, ShapeValues } from "../ui/messages.gen";

export const STYLES = [
  ...FamilyValues.map((family) => `family=${family}`),
  ...ShapeValues.map((shape) => `shape=${shape}`),
];
const DUELS = [
  { level: "easy", least: 88 },
  { level: "normal", least: 50, limit: 80 },
  { level: "hard", least: 17, limit: 45 },
];

const won = (measure: string, matches: number, flags: string): Row =>
  winRate(measure, "tubbyverse", matches, flags);

const byThumb = (measure: string, flags: string): Row =>
  won(measure, 300, `--player thumb ${flags}`);

export async function weighBalance(): Promise<Row[]> {
  let below = 100;
  const rungs = [1, 2, 3, 4, 5, 6, 7, 8].map((rung) => {
    const row = {
      ...byThumb(`Rung ${rung}`, `--mode ladder --set rung=${rung}`),
      least: Math.round(below - 25),
    };
    below = row.value;
    return row;
  });
  return [
    ...DUELS.map(({ level, ...limits }) => ({
      ...byThumb(`Duel, ${level}`, `--level ${level}`),
      ...limits,
    })),
    ...["team", "survival", "ffa", "chaos", "mission"].map((mode) => ({
      ...byThumb(`Hard ${mode}`, `--mode ${mode} --level hard`),
      least: 10,
    })),
    ...rungs,
    ...DUELS.flatMap(({ level }) =>
      STYLES.map((style) => ({
        ...won(
          `CPUs at ${level}, ${style}`,
          1500,
          `--level ${level} --set pilot=cpu --set styles=dealt --set ${style}`,
        ),
        least: 42,
        limit: 58,
      })),
    ),
  ];
}
