// How often the expert wins when it is held to one choice, and what each relic adds.
import type { Row } from "../../../bench/measure";
import { winRate } from "../../../bench/win-rate";
import { RelicValues } from "../ui/messages.gen";

const CHOICES = [
  ...["sword", "mace", "spear"].map((weapon) => `weapon=${weapon}`),
  ...["armour=light", "armour=plate", "elites=seek", "elites=avoid"],
];

const won = (measure: string, flags: string, matches = 1000): Row =>
  winRate(measure, "gladiator", matches, flags);
const byExpert = (setting: string): Row => won(setting, `--player expert --set ${setting}`);

export async function weighBalance(): Promise<Row[]> {
  const free = { ...won("expert", "--player expert"), least: 60, limit: 90 };
  const wins = free.value;
  return [
    free,
    ...CHOICES.map((choice) => ({ ...byExpert(choice), least: wins - 15, limit: wins + 5 })),
    { ...byExpert("timing=off"), least: wins - 12 },
    ...["step", "attack", "heavy", "defend", "heal"].map((omitted) => ({
      ...byExpert(`without=${omitted}`),
      limit: wins - 8,
    })),
    ...["gladiator=huntress", "gladiator=titan", "renown=0"].map(byExpert),
    won("expert, hard", "--player expert --level hard"),
    ...["rank=3", "rank=6", "rank=10"].map(byExpert),
    won("thumb", "--player thumb", 200),
    won("novice, easy", "--player novice --level easy"),
  ];
}

/** At a rank where the expert wins about half, so that a gain has room to show. */
export async function weighRelics(): Promise<Row[]> {
  const flags = "--player expert --set rank=6";
  const bare = won("With none at the start", flags, 2000);
  return [
    bare,
    ...RelicValues.map((relic) => ({
      measure: relic,
      value: won(relic, `${flags} --set relic=${relic}`, 500).value - bare.value,
      unit: "points",
      least: 2,
      limit: 30,
    })),
  ];
}
