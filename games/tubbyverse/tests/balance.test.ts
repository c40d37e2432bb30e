import { describe, expect, test } from "vitest";
import { json, sim } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";

const matches = 400;

describe("the balance of Tubbyverse's duels", () => {
  async function played(level: string, player: string) {
    const tally = await sim("tubbyverse", { mode: "duel", level, player, matches });
    expect(tally.unfinished).toBe(0);
    return { share: tally.wins / matches, seconds: tally.mean_seconds };
  }

  test("at normal an expert wins at least 70% and a masher at most 15%, in 20 to 75 s", async () => {
    const [expert, masher] = [await played("normal", "expert"), await played("normal", "random")];
    expect(expert.share).toBeGreaterThanOrEqual(0.7);
    expect(masher.share).toBeLessThanOrEqual(0.15);
    for (const { seconds } of [expert, masher]) {
      expect(seconds).toBeGreaterThanOrEqual(20);
      expect(seconds).toBeLessThanOrEqual(75);
    }
  });

  test("at easy a novice wins at least 60%", async () => {
    expect((await played("easy", "novice")).share).toBeGreaterThanOrEqual(0.6);
  });

  describe.each(sized(["normal"], ["easy", "normal", "hard"]))("between %s CPUs", (level) => {
    const pairs = ["aki,kuro", "kuro,aki", "kuro,mira", "mira,kuro", "mira,aki", "aki,mira"];
    test.each(pairs)("the first of %s wins 40% to 60%", async (pair) => {
      const flags = `--level ${level} --matches ${matches} --set pilot=cpu --set fighters=${pair}`;
      const { wins } = await json("sim", "tubbyverse", ...flags.split(" "));
      expect(wins / matches).toBeGreaterThanOrEqual(0.4);
      expect(wins / matches).toBeLessThanOrEqual(0.6);
    });
  });
});
