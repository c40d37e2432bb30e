import { readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { games, json, openGame, phone, quickSettings, watch } from "../../tests/arcade";
import { CameraLayout } from "../../web/engine/layouts.gen";

describe.each(games)("$id in WebAssembly", ({ id, modes, levels }) => {
  const settings = quickSettings(id);

  test("does not grow its memory over steady play in any mode", async () => {
    const machine = await openGame(id);
    const play = async (seeds: number[], ticks: number, ticksAFrame: number) => {
      for (const mode of modes) {
        for (const seed of seeds) {
          machine.call("start", { mode, level: levels.at(-1), seed, settings });
          machine.call("autoplay", { skill: "expert" });
          watch(machine, ticks, ticksAFrame);
          // Vitest gives up on a worker that is silent for a minute.
          await setImmediate();
        }
      }
    };
    // A game may build each of its places when it is first seen, and keep it.
    machine.call("backdrop", {});
    await play([1, 2, 3, 4, 5, 6], 600, 300);
    // Lists keep the room that their fullest moment took.
    await play([3, 1], 2 * 60 * 60, 60);
    // A rare sight may still be built now. A leak would grow in every round of new seeds.
    let growth = Number.POSITIVE_INFINITY;
    for (let seed = 7; seed < 15 && growth >= 4000; seed += 2) {
      const warm = machine.bytesInUse;
      await play([seed, seed + 1], 600, 300);
      // It ends on the same match, whose state is part of the count.
      await play([1], 2 * 60 * 60, 60);
      growth = machine.bytesInUse - warm;
    }
    expect(growth).toBeLessThan(4000);
  });

  test("with reduced motion plays the same match under a steadier camera", async () => {
    const film = async (reducedMotion: boolean) => {
      const machine = await openGame(id);
      machine.call("start", { level: levels.at(-1), seed: 1, settings });
      machine.call("autoplay", { skill: "expert" });
      const eyes = Array.from({ length: 1800 }, () => {
        machine.step(1);
        return machine.draw({ ...phone, reducedMotion }).camera()[CameraLayout.eye + 1];
      });
      const jolts = eyes.slice(2).map((eye, at) => Math.abs(eye - 2 * eyes[at + 1] + eyes[at]));
      return { hash: machine.call("state")?.hash, shake: jolts.reduce((sum, jolt) => sum + jolt) };
    };
    const [lively, calm] = [await film(false), await film(true)];
    expect(calm.hash).toBe(lively.hash);
    if (lively.shake > 0) expect(calm.shake).toBeLessThan(lively.shake);
    else expect(calm.shake).toBe(0);
  });

  // Those come from the tests' build, which has another compiler.
  test("plays as its generated hashes record", async () => {
    const text = await readFile(new URL(`../${id}/tests/hashes.txt`, import.meta.url), "utf8");
    const records = [...text.matchAll(/^(\S+) level (\S+) seed (\d+) tick (\d+): (\w+)$/gm)];
    expect(records.length).toBeGreaterThanOrEqual(modes.length);
    const machine = await openGame(id);
    for (const [line, mode, level, seed, tick, hash] of records) {
      machine.call("start", { mode, level, seed: Number(seed), settings });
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
    expect(machine.call("about").info).toMatchObject({ id, modes, levels });
    expect(machine.call("about").sounds).toEqual(await json("sound", id));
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
