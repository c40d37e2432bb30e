import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { games, openGame, quickSettings, sim, watch } from "../../tests/arcade";
import { sized } from "../../tests/support/scope";

const skills = ["random", "novice", "idle", "expert", "thumb"] as const;
const seeds = [1, 77, 4294967295];
const hourOfTicks = 60 * 60 * 60;

describe.each(games)("$id in WebAssembly", ({ id, modes, levels }) => {
  const spread = [...new Set([levels[0], levels[levels.length >> 1], levels.at(-1)])] as string[];
  const settings = quickSettings(id);

  const pairs = skills.flatMap((skill) => spread.map((level) => ({ skill, level })));

  test.each(modes)("ends %s as on the command line", async (mode) => {
    const turn = modes.indexOf(mode);
    // In the short form, the modes share out the levels and the other skills between them.
    const short = [
      { skill: "expert" as const, level: spread[turn % spread.length] },
      { skill: skills[turn % 3], level: spread.at(-1 - (turn % spread.length)) },
      ...(turn === 0 ? [{ skill: "thumb" as const, level: spread[0] }] : []),
    ];
    // One machine plays them all, as a page does: nothing may carry over between matches.
    const machine = await openGame(id);
    for (const [index, { skill, level }] of sized(short, pairs).entries()) {
      const seed = seeds[(index + turn) % seeds.length];
      const native = await sim(id, { mode, level, seed, player: skill }, settings);
      machine.call("start", { mode, level, seed, settings });
      machine.call("autoplay", { skill });
      // A turn-based game waits out the hour for an idle player, with nothing to draw.
      watch(machine, hourOfTicks, native.unfinished ? hourOfTicks : 300);
      await setImmediate();
      expect(machine.call("state"), `${skill} at level ${level}, seed ${seed}`).toMatchObject({
        hash: native.hash,
        tick: Math.round(native.mean_seconds * 60),
        outcome: native.wins ? "win" : native.draws ? "draw" : native.losses ? "loss" : null,
      });
    }
  });
});
