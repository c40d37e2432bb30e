import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { games, openGame, quickSettings, sim, watch } from "./arcade";

const skills = ["idle", "random", "novice", "expert"] as const;
const seeds = [1, 77, 4294967295];
const hourOfTicks = 60 * 60 * 60;

describe.each(games)("$id in WebAssembly", ({ id, modes, levels }) => {
  const spread = [...new Set([levels[0], levels[levels.length >> 1], levels.at(-1)])] as string[];
  const settings = quickSettings(id);

  describe.each(modes)("%s", (mode) => {
    test.each(skills)("ends as on the command line when %s plays", async (skill) => {
      // One machine plays them all, as a page does: nothing may carry over between matches.
      const machine = await openGame(id);
      for (const [index, level] of spread.entries()) {
        const seed = seeds[(index + skills.indexOf(skill)) % seeds.length];
        const native = await sim(id, { mode, level, seed, player: skill }, settings);
        machine.call("start", { mode, level, seed, settings });
        machine.call("autoplay", { skill });
        // A turn-based game waits out the hour for an idle player, with nothing to draw.
        watch(machine, hourOfTicks, native.unfinished ? hourOfTicks : 300);
        await setImmediate();
        expect(machine.call("state"), `level ${level}, seed ${seed}`).toMatchObject({
          hash: native.hash,
          tick: Math.round(native.mean_seconds * 60),
          outcome: native.wins ? "win" : native.draws ? "draw" : native.losses ? "loss" : null,
        });
        // Nothing happens in that hour at any level.
        if (native.unfinished && skill === "idle") break;
      }
    });
  });
});
