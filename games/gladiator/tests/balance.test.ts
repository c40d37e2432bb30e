import { describe, expect, test } from "vitest";
import { json } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

/** The seeds behind docs/simulating.md, or the first of them. */
const matches = sized(150, 1000);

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

  test("at normal an expert wins 60% to 95%, in 15 to 30 minutes", async () => {
    const { share, minutes } = await expert();
    expect(share).toBeGreaterThanOrEqual(0.6);
    expect(share).toBeLessThanOrEqual(0.95);
    expect(minutes).toBeGreaterThanOrEqual(15);
    expect(minutes).toBeLessThanOrEqual(30);
  });

  test.each(["attack", "heavy", "defend", "heal"])(
    "taking %s away costs the expert five points or more",
    async (deed) => {
      const { share } = await campaigns("normal", "expert", `without=${deed}`);
      expect((await expert()).share - share).toBeGreaterThanOrEqual(0.05);
    },
  );

  test("an expert who turns timing off still wins most runs", async () => {
    expect((await campaigns("normal", "expert", "timing=off")).share).toBeGreaterThan(0.5);
  });

  test("with timing off, a thumb plays exactly as the expert", async () => {
    const flags = ["sim", "gladiator", "--matches", "5", "--set", "timing=off", "--player"];
    expect(await json(...flags, "thumb")).toEqual(await json(...flags, "expert"));
  });

  test("at normal a novice wins at most 15% and a masher at most 2%", async () => {
    expect((await campaigns("normal", "novice")).share).toBeLessThanOrEqual(0.15);
    expect((await campaigns("normal", "random")).share).toBeLessThanOrEqual(0.02);
  });

  test("a novice clears the first act at least 70% of the time", async () => {
    expect((await campaigns("normal", "novice", "acts=1")).share).toBeGreaterThanOrEqual(0.7);
  });

  test("at easy a novice wins at least 40%", async () => {
    expect((await campaigns("easy", "novice")).share).toBeGreaterThanOrEqual(0.4);
  });
});
