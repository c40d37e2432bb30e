import { describe, expect, test } from "vitest";
import { sim } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

const matches = sized(10, 400);

async function campaign(level: number, player: string, set?: string) {
  const tally = await sim("bedwars", {
    mode: "campaign",
    level,
    player,
    matches,
    ...(set && { set }),
  });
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

  test("a novice has a fair chance at level 2", async () => {
    expect((await campaign(2, "novice")).share).toBeGreaterThanOrEqual(0.6);
  });

  test("an expert who never dodges wins level 9 at most 30% of the time", async () => {
    expect((await campaign(9, "expert", "without=dodging")).share).toBeLessThanOrEqual(0.3);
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
