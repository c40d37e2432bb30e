import { expect, test } from "vitest";
import { AdaptiveResolution } from "./resolution.ts";

function run(resolution, seconds, frameTime) {
  let changes = 0;
  for (let time = 0; time < seconds; ) {
    const frame = Math.max(1 / 60, frameTime(resolution.scale, time));
    changes += Number(resolution.record(frame));
    time += frame;
  }
  return changes;
}

test("a device that is short of fill rate settles on fewer pixels", () => {
  const resolution = new AdaptiveResolution();
  const changes = run(resolution, 300, (scale) => scale ** 2 / 30);
  expect(resolution.scale).toBe(0.7);
  expect(changes).toBeLessThan(16);
});

test("the picture sharpens again after a busy spell", () => {
  const resolution = new AdaptiveResolution();
  run(resolution, 10, (scale) => scale ** 2 / 20);
  expect(resolution.scale).toBe(0.55);
  run(resolution, 60, () => 0);
  expect(resolution.scale).toBe(1);
});

test("a 30 Hz screen keeps its full resolution", () => {
  const resolution = new AdaptiveResolution();
  run(resolution, 10, () => 1 / 30);
  expect(resolution.scale).toBe(1);
  expect(run(resolution, 60, () => 1 / 30)).toBe(0);
});

test("one long frame changes nothing", () => {
  expect(run(new AdaptiveResolution(), 10, (_, time) => (time === 0 ? 3 : 0))).toBe(0);
});
