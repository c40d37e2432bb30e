import { describe, expect, test } from "vitest";
import { sim } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

/** The seeds behind docs/simulating.md, or the first of them. */
const matches = sized(40, 400);

async function campaign(level: number, player: string) {
  const tally = await sim("bedwars", { mode: "campaign", level, player, matches });
  expect(tally.unfinished).toBe(0);
  return { share: tally.wins / matches, seconds: tally.mean_seconds };
}

describe("the balance of Bed Wars", () => {
  test("a novice wins level 1 at least 80% of the time, in 1 to 3 minutes", async () => {
    const { share, seconds } = await campaign(1, "novice");
    expect(share).toBeGreaterThanOrEqual(0.8);
    expect(seconds).toBeGreaterThanOrEqual(60);
    expect(seconds).toBeLessThanOrEqual(180);
  });

  test("doing nothing never wins level 1", async () => {
    expect((await campaign(1, "idle")).share).toBe(0);
  });

  test("mashing buttons wins level 6 at most 5% of the time", async () => {
    expect((await campaign(6, "random")).share).toBeLessThanOrEqual(0.05);
  });

  test("an expert wins level 12 at least 60% of the time", async () => {
    expect((await campaign(12, "expert")).share).toBeGreaterThanOrEqual(0.6);
  });

  test("a novice wins level 12 at most 30% of the time", async () => {
    expect((await campaign(12, "novice")).share).toBeLessThanOrEqual(0.3);
  });
});
