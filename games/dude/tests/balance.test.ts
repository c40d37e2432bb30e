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
