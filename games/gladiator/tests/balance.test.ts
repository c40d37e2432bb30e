import { describe, expect, test } from "vitest";
import { json } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

/** The seeds behind docs/simulating.md, or the first of them. */
const matches = sized(60, 1000);

async function campaigns(level: string, player: string, ...settings: string[]) {
  const flags = `--mode campaign --level ${level} --player ${player} --matches ${matches}`;
  const sets = settings.flatMap((setting) => ["--set", setting]);
  const tally = await json("sim", "gladiator", ...flags.split(" "), ...sets);
  expect(tally.unfinished).toBe(0);
  return { share: tally.wins / matches, minutes: tally.mean_win_seconds / 60 };
}

describe("the balance of Gladiator's campaign", () => {
  let played: ReturnType<typeof campaigns> | undefined;
  const expert = () => (played ??= campaigns("normal", "expert"));

  /** The brief sweep is too short to tell a few points apart. */
  const slack = sized(0.1, 0);

  test("at normal an expert wins 60% to 90%, in 15 to 30 minutes", async () => {
    const { share, minutes } = await expert();
    expect(share).toBeGreaterThanOrEqual(0.6);
    expect(share).toBeLessThanOrEqual(0.9 + slack / 2);
    expect(minutes).toBeGreaterThanOrEqual(15);
    expect(minutes).toBeLessThanOrEqual(30);
  });

  const gainOf = async (setting: string) =>
    (await campaigns("normal", "expert", setting)).share - (await expert()).share;

  test.each(["attack", "heavy", "defend", "heal", "step"])(
    "taking %s away costs the expert eight points or more",
    async (deed) => expect(await gainOf(`without=${deed}`)).toBeLessThanOrEqual(slack / 2 - 0.08),
  );

  test.each([
    ...["sword", "mace", "spear"].map((weapon) => `weapon=${weapon}`),
    ...["armour=light", "armour=plate", "elites=seek", "elites=avoid"],
  ])("%s is neither always right nor always wrong", async (setting) => {
    const gain = await gainOf(setting);
    expect(gain).toBeGreaterThanOrEqual(-0.15 - slack);
    expect(gain).toBeLessThanOrEqual(0.05 + slack);
  });

  test("turning timing off costs at most twelve points", async () => {
    expect(await gainOf("timing=off")).toBeGreaterThanOrEqual(-0.12 - slack);
  });

  test("with timing off, a thumb plays exactly as the expert", async () => {
    const flags = ["sim", "gladiator", "--matches", "5", "--set", "timing=off", "--player"];
    expect(await json(...flags, "thumb")).toEqual(await json(...flags, "expert"));
  });

  test("at normal a novice wins at most 15% and a masher at most 2%", async () => {
    expect((await campaigns("normal", "novice")).share).toBeLessThanOrEqual(0.15);
    expect((await campaigns("normal", "random")).share).toBeLessThanOrEqual(0.02);
  });

  test("at easy a novice clears the first act nine times in ten", async () => {
    expect((await campaigns("easy", "novice", "acts=1")).share).toBeGreaterThanOrEqual(0.9);
  });
});
