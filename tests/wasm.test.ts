import { readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import type { Machine } from "../web/engine/machine";
import { games, json, openGame, sim } from "./arcade";

const phone = { width: 844, height: 390, reducedMotion: false };
const skills = ["idle", "random", "novice", "expert"] as const;
const seeds = [1, 77, 4294967295];
const hourOfTicks = 60 * 60 * 60;

/** Plays on for up to `ticks`, drawing and reading the panel every `ticksAFrame`. */
function watch(machine: Machine, ticks: number, ticksAFrame: number) {
  for (let tick = 0; tick < ticks && !machine.call("state")?.outcome; tick += ticksAFrame) {
    machine.step(ticksAFrame);
    machine.draw(phone);
    machine.panel();
  }
}

describe.each(games)("$id in WebAssembly", ({ id, modes, levels }) => {
  const spread = [...new Set([levels[0], levels[levels.length >> 1], levels.at(-1)])] as string[];

  describe.each(modes)("%s", (mode) => {
    test.each(skills)("ends as on the command line when %s plays", async (skill) => {
      // One machine plays them all, as a page does: nothing may carry over between matches.
      const machine = await openGame(id);
      for (const [index, level] of spread.entries()) {
        const seed = seeds[(index + skills.indexOf(skill)) % seeds.length];
        const native = await sim(id, { mode, level, seed, player: skill });
        machine.call("start", { mode, level, seed });
        machine.call("autoplay", { skill });
        watch(machine, hourOfTicks, 300);
        await setImmediate();
        expect(machine.call("state"), `level ${level}, seed ${seed}`).toMatchObject({
          hash: native.hash,
          tick: Math.round(native.mean_seconds * 60),
          outcome: native.wins ? "win" : native.draws ? "draw" : native.losses ? "loss" : null,
        });
      }
    });

    test("does not grow its memory over steady play", async () => {
      const machine = await openGame(id);
      const play = async (seed: number) => {
        machine.call("start", { mode, level: levels.at(-1), seed });
        machine.call("autoplay", { skill: "expert" });
        watch(machine, 3 * 60 * 60, 12);
        // Vitest gives up on a worker that is silent for a minute.
        await setImmediate();
      };
      // A game may build each of its places when it is first seen, and keep it.
      machine.call("backdrop", {});
      for (const other of modes) {
        for (let seed = 1; seed <= 6; seed++) {
          machine.call("start", { mode: other, level: levels.at(-1), seed });
          watch(machine, 600, 300);
        }
      }
      for (const seed of [1, 2]) await play(seed);
      const warm = machine.memoryBytes;
      for (const seed of [3, 4, 5, 6]) await play(seed);
      expect(machine.memoryBytes).toBe(warm);
    });
  });

  // Those come from the tests' build, which compiles each file alone and is less optimised.
  test("plays as its generated hashes record", async () => {
    const text = await readFile(
      new URL(`../games/${id}/tests/hashes.txt`, import.meta.url),
      "utf8",
    );
    const records = [...text.matchAll(/^(\S+) level (\S+) seed (\d+) tick (\d+): (\w+)$/gm)];
    expect(records.length).toBeGreaterThanOrEqual(modes.length);
    const machine = await openGame(id);
    for (const [line, mode, level, seed, tick, hash] of records) {
      machine.call("start", { mode, level, seed: Number(seed) });
      machine.call("autoplay", { skill: "expert" });
      machine.step(Number(tick));
      expect(machine.call("state")?.hash, `${line}; see ./arcade regenerate`).toBe(hash);
    }
  });

  test.each([30, 60, 120, 144])("runs 60 ticks a second at %i Hz", async (hertz) => {
    const machine = await openGame(id);
    machine.call("start", {});
    for (let frame = 0; frame < 2 * hertz; frame++) {
      machine.advance(1 / hertz);
      machine.draw(phone);
    }
    expect(machine.call("state")?.tick).toBe(120);
  });

  test("lists the same modes, levels and sounds as the program", async () => {
    const machine = await openGame(id);
    expect(machine.call("info")).toMatchObject({ id, modes, levels });
    expect(machine.call("sounds")).toEqual(await json("sound", id));
  });

  test("names what is wrong with a call, and plays on", async () => {
    const machine = await openGame(id);
    machine.call("start", {});
    expect(() => machine.call("start", { mode: "nonsense" })).toThrow(/no mode "nonsense"/);
    expect(() => machine.call("start", { seed: -1 })).toThrow(/seed must be from 0/);
    expect(() => machine.call("resume", { snapshot: "abc" })).toThrow(/damaged/);
    expect(() => machine.sound(-1)).toThrow(/no sound/);
    machine.step(5);
    expect(machine.call("state")?.tick).toBe(5);
  });
});
