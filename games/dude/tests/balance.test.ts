import { describe, expect, test } from "vitest";
import { sim } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

/** The seeds behind docs/simulating.md, or the first of them. */
const matches = sized(25, 400);

describe.each(["disco", "bridge", "hell", "horror"])("the balance of Mr. Dude's %s", (mode) => {
  async function played(level: string, player: string) {
    const tally = await sim("dude", { mode, level, player, matches });
    expect(tally.unfinished).toBe(0);
    return { share: tally.wins / matches, seconds: tally.mean_seconds };
  }

  test("an expert wins at least half at normal, in 40 to 180 seconds", async () => {
    const { share, seconds } = await played("normal", "expert");
    expect(share).toBeGreaterThanOrEqual(0.5);
    expect(seconds).toBeGreaterThanOrEqual(40);
    expect(seconds).toBeLessThanOrEqual(180);
  });

  test("mashing buttons wins at most 5% at normal", async () => {
    expect((await played("normal", "random")).share).toBeLessThanOrEqual(0.05);
  });

  test("a novice wins at least 35% at easy", async () => {
    expect((await played("easy", "novice")).share).toBeGreaterThanOrEqual(0.35);
  });
});

describe.each(["floors", "spinner", "crown", "ball"])("the balance of Mr. Dude's %s", (mode) => {
  // A thumb is slow to simulate.
  const few = sized(20, 200);
  async function share(level: string, player: string) {
    const tally = await sim("dude", { mode, level, player, matches: few });
    expect(tally.unfinished).toBe(0);
    return tally.wins / few;
  }

  test("a thumb wins 20 points more often than mashing at normal", async () => {
    expect(
      (await share("normal", "thumb")) - (await share("normal", "random")),
    ).toBeGreaterThanOrEqual(0.2);
  });

  test("a thumb wins more often at easy than at hard", async () => {
    expect(await share("easy", "thumb")).toBeGreaterThan(await share("hard", "thumb"));
  });

  test("a novice wins at least 35% at easy", async () => {
    expect(await share("easy", "novice")).toBeGreaterThanOrEqual(0.35);
  });
});
