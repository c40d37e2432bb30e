// What holds for every game through long play: no error, a flat heap, and a frame within its limits.
// games/tests/wasm.test.ts counts the module's own bytes.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { sized } from "../tests/support/scope.ts";
import { expect, PROGRAM, test } from "./support/arcade.ts";

const GAMES = JSON.parse(execFileSync(PROGRAM, ["games"], { encoding: "utf8" }));
const MINUTE = 60 * 60;

/** In the page: plays until the match ends or the ticks are up, and notes the heaviest frames. */
async function playOn({ skill, ticks, stride }) {
  window.most ??= { draw_calls: 0, triangles: 0 };
  const began = pentacade.state().tick;
  pentacade.autoplay(skill);
  while (!pentacade.state().outcome && pentacade.state().tick < began + ticks) {
    await pentacade.step(stride);
    const stats = pentacade.stats();
    for (const count in most) most[count] = Math.max(most[count], stats[count]);
  }
  return pentacade.state().tick - began;
}

async function expectLightFrames(page, name) {
  const most = await page.evaluate(() => window.most);
  console.log(`${name}: at most ${most.draw_calls} draw calls and ${most.triangles} triangles`);
  expect(most.draw_calls).toBeGreaterThan(0);
  expect(most.draw_calls).toBeLessThanOrEqual(100);
  expect(most.triangles).toBeLessThanOrEqual(200_000);
}

// The shape of a wide phone, which sees the most; pixels do not change the counts.
test.use({ viewport: { width: 422, height: 195 } });
test.beforeEach(({ arcade }) => arcade.spare({ quality: "high" }));

for (const { id, modes, levels } of GAMES) {
  const skill = existsSync(`games/${id}/tests/settings.txt`) ? "novice" : "expert";

  test(`${id} plays match after match with a flat JavaScript heap`, async ({ arcade, page }) => {
    test.slow();
    const complaints = [];
    page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    await arcade.withoutStandIns();
    await arcade.open(`#/${id}?seed=1`);
    const playFor = async (ticks) => {
      for (let left = ticks; left > 0; ) {
        // The result's first button is Next or Again.
        if ((await arcade.state()).outcome)
          await page.locator("[data-first]").last().press("Enter");
        left -= await page.evaluate(playOn, { skill, ticks: left, stride: 180 });
      }
      await arcade.cdp.send("HeapProfiler.collectGarbage");
      return { ...(await arcade.stats()), ...(await arcade.cdp.send("Runtime.getHeapUsage")) };
    };
    const half = sized(2, 15);
    const [early, late] = [await playFor(half * MINUTE), await playFor(half * MINUTE)];
    for (const part of ["usedSize", "geometries", "textures"]) {
      console.log(`${id}: ${part} ${early[part]} after ${half} minutes, and then ${late[part]}`);
    }
    expect(complaints).toEqual([]);
    expect(late.textures).toBe(early.textures);
    // A place or a foe that is new in the second half is built then.
    expect(late.geometries).toBeLessThan(1.5 * early.geometries);
    expect(late.usedSize - early.usedSize).toBeLessThan(sized(400_000, 1_500_000));
    await expectLightFrames(page, id);
  });

  test(`${id}'s hardest level stays within 100 draw calls and 200,000 triangles`, async ({
    arcade,
    page,
  }) => {
    for (const mode of modes) {
      await arcade.open(`#/${id}?mode=${mode}&level=${levels.at(-1)}&seed=1`);
      await page.evaluate(playOn, { skill, ticks: skill === "expert" ? MINUTE : 300, stride: 60 });
    }
    await expectLightFrames(page, `${id} at ${levels.at(-1)}`);
  });
}
