// The limits that hold for every game.
import { execFileSync } from "node:child_process";
import { expect, GAMES, PROGRAM, test } from "./support/arcade.ts";

const INFO = JSON.parse(execFileSync(PROGRAM, ["games"], { encoding: "utf8" }));

/** An endless mode is followed for this long. */
const MOST_TICKS = 5 * 60 * 60;

async function statsThroughMatch({ stride, most }) {
  const frames = [];
  while (!pentacade.state().outcome && pentacade.state().tick < most) {
    await pentacade.step(stride);
    frames.push(pentacade.stats());
  }
  return frames;
}

for (const game of GAMES) {
  test(`${game} is playable from a cold cache within 600 KB, hub included`, async ({
    arcade,
    page,
  }) => {
    const sizes = [];
    page.context().on("requestfinished", (request) => sizes.push(request.sizes()));
    await arcade.open();
    await arcade.open(`#/${game}?seed=1`);
    await page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(sizes)).reduce(
      (sum, { responseBodySize, responseHeadersSize }) =>
        sum + responseBodySize + responseHeadersSize,
      0,
    );
    console.log(`${game}: ${bytes} bytes in ${sizes.length} requests`);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(600_000);
  });

  test(`${game} stays within 100 draw calls and 200,000 triangles`, async ({ arcade, page }) => {
    test.setTimeout(900_000);
    const { modes, levels } = INFO.find(({ id }) => id === game);
    // The shape of a wide phone, which sees the most; pixels do not change the counts.
    await page.setViewportSize({ width: 422, height: 195 });
    await arcade.preset({ quality: "high", reduced_motion: false });
    const most = { draw_calls: 0, triangles: 0 };
    const matches = [
      ...levels.map((level) => ({ mode: modes[0], level, stride: 30 })),
      ...modes.slice(1).map((mode) => ({ mode, level: levels.at(-1), stride: 60 })),
    ];
    for (const { mode, level, stride } of matches) {
      await arcade.open(`#/${game}?mode=${mode}&level=${level}&seed=1`);
      await page.addStyleTag({ content: "#app, .layer { visibility: hidden }" });
      await arcade.autoplay("expert");
      const frames = await arcade.unseen(() =>
        page.evaluate(statsThroughMatch, { stride, most: MOST_TICKS }),
      );
      for (const count of Object.keys(most)) {
        most[count] = Math.max(most[count], ...frames.map((frame) => frame[count]));
      }
    }
    console.log(`${game}: at most ${most.draw_calls} draw calls and ${most.triangles} triangles`);
    expect(most.draw_calls).toBeGreaterThan(0);
    expect(most.draw_calls).toBeLessThanOrEqual(100);
    expect(most.triangles).toBeLessThanOrEqual(200_000);
  });
}
