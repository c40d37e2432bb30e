import { expect, MATCH, test } from "./support/arcade.ts";

/** Replaces the screen's refresh with `refresh(milliseconds)`. */
function stepScreen() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  window.refresh = (milliseconds) => {
    now += milliseconds;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
}

test.use({ viewport: { width: 240, height: 135 } });
test.beforeEach(async ({ arcade, page }) => {
  await arcade.preset({ quality: "low", music: 0, effects: 0 });
  await arcade.neverSeen();
  await page.addInitScript(stepScreen);
});

test("at 30, 120 and 144 Hz a second is 60 ticks, and every frame is a new picture", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH, "?debug");
  for (const hertz of [30, 120, 144]) {
    await page.keyboard.down("KeyW");
    const { ticks, pictures } = await page.evaluate((rate) => {
      refresh(0);
      const gl = WebGL2RenderingContext.prototype;
      const noDraws = Object.fromEntries(Object.keys(realDraws).map((kind) => [kind, gl[kind]]));
      const seen = new Set();
      for (let frame = 0; frame < rate; frame++) {
        if (frame === rate - 6) Object.assign(gl, realDraws);
        refresh(1000 / rate);
        if (frame >= rate - 6) seen.add(document.querySelector("canvas").toDataURL());
      }
      Object.assign(gl, noDraws);
      return { ticks: pentacade.state().tick, pictures: seen.size };
    }, hertz);
    expect(Math.abs(ticks - 60), `${hertz} Hz`).toBeLessThanOrEqual(1);
    expect(pictures, `${hertz} Hz`).toBe(6);
    await page.keyboard.up("KeyW");
    await page.keyboard.press("Escape");
    await arcade.button("Restart").press("Enter");
  }
});

test("catch-up after a long frame is bounded", async ({ arcade, page }) => {
  await arcade.open(MATCH, "?debug");
  await page.evaluate(() => [0, 30_000, 17].forEach(refresh));
  const { tick } = await arcade.state();
  expect(tick).toBeGreaterThan(0);
  expect(tick).toBeLessThanOrEqual(20);
});

test("a hidden tab pauses, and stays paused when it is shown again", async ({ arcade, page }) => {
  await arcade.open(MATCH, "?debug");
  await page.evaluate(() => [0, 50].forEach(refresh));
  const { tick } = await arcade.state();
  await arcade.setHidden(true);
  await arcade.setHidden(false);
  await page.evaluate(() => [5000, 50].forEach(refresh));
  expect((await arcade.state()).tick).toBe(tick);
  await page.keyboard.press("Escape");
  await page.evaluate(() => refresh(50));
  expect((await arcade.state()).tick - tick).toBeCloseTo(3, -0.5);
});

test("slow frames lower the resolution", async ({ arcade, page }) => {
  await page.addInitScript(() => localStorage.clear());
  await arcade.open(MATCH, "?debug");
  await expect(page.locator("canvas")).toHaveJSProperty("width", 240);
  await page.evaluate(() => Array(14).fill(100).forEach(refresh));
  await expect(page.locator("canvas")).toHaveJSProperty("width", 204);
});
