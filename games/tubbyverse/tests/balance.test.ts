import { describe, expect, test } from "vitest";
import { json, sim } from "../../../tests/arcade";
import { sized } from "../../../tests/support/scope";
import { STYLES } from "../bench/balance";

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

  test.each([
    ["easy", 0.88, 1],
    ["normal", 0.5, 0.8],
    ["hard", 0.17, 0.45],
  ])("at %s a person's hands win from %f to %f", async (level, least, most) => {
    const matches = sized(100, 400);
    const { wins } = await sim("tubbyverse", { mode: "duel", level, player: "thumb", matches });
    expect(wins / matches).toBeGreaterThanOrEqual(least);
    expect(wins / matches).toBeLessThanOrEqual(most);
  });

  test.each(STYLES)("between normal CPUs, %s wins 42% to 58% against the field", async (style) => {
    const flags = `--level normal --matches 600 --set pilot=cpu --set styles=dealt --set ${style}`;
    const { wins } = await json("sim", "tubbyverse", ...flags.split(" "));
    expect(wins / 600).toBeGreaterThanOrEqual(0.42);
    expect(wins / 600).toBeLessThanOrEqual(0.58);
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
