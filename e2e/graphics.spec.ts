import { sized } from "../tests/support/scope.ts";
import { expect, GAMES, MATCH, test } from "./support/arcade.ts";

/** Draws again and returns the picture, shrunk to 32 by 18, as channel values. */
function picture(page) {
  return page.evaluate(() => {
    void pentacade.step(0);
    const small = new OffscreenCanvas(32, 18).getContext("2d");
    small.drawImage(document.querySelector("canvas"), 0, 0, 32, 18);
    return [...small.getImageData(0, 0, 32, 18).data];
  });
}

test.beforeEach(({ arcade }) => arcade.preset({ music: 0, effects: 0 }));

test("a lost context pauses the match, and a restored one shows the same picture", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await arcade.step(30);
  const before = await picture(page);
  expect(new Set(before).size).toBeGreaterThan(50);
  await page.evaluate(() => {
    window.loser = document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  await expect(arcade.button("Resume")).toBeDisabled();
  expect((await arcade.step(30)).tick).toBe(30);
  await page.evaluate(() => loser.restoreContext());
  await arcade.press("Resume");
  expect(await picture(page)).toEqual(before);
  expect((await arcade.step(30)).tick).toBe(60);
});

test("without WebGL there is a plain message and a way back", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(MATCH);
  await expect(page.getByRole("alert")).toContainText("needs WebGL 2");
  await arcade.press("Arcade");
  await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
});

test("the picture survives wasm memory growing", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      window.instance = await instantiate(...parts);
      return instance;
    };
  });
  await arcade.open(MATCH);
  await arcade.step(30);
  const [before, { wasm_bytes }] = [await picture(page), await arcade.stats()];
  await page.evaluate(() => instance.exports.memory.grow(1));
  expect(await picture(page)).toEqual(before);
  expect((await arcade.stats()).wasm_bytes).toBe(wasm_bytes + 65_536);
  expect((await arcade.step(30)).tick).toBe(60);
});

test("the hero is still drawn far from where he began", async ({ arcade, page }) => {
  await arcade.open("#/bedwars?mode=campaign&level=3&seed=1");
  const start = (await arcade.state()).player;
  await arcade.autoplay("expert");
  await arcade.stepUntil(
    ({ player }) => Math.hypot(player.x - start.x, player.z - start.z) > 35,
    60,
  );
  const yellowPixels = await page.evaluate(() => {
    void pentacade.step(0);
    const middle = new OffscreenCanvas(160, 200).getContext("2d");
    middle.drawImage(document.querySelector("canvas"), -240, -100);
    const { data } = middle.getImageData(0, 0, 160, 200);
    const isYellow = (red, at) =>
      at % 4 === 0 && red > 215 && data[at + 1] > 160 && data[at + 2] < 100;
    return data.filter(isYellow).length;
  });
  expect(yellowPixels).toBeGreaterThan(100);
});

for (const game of GAMES) {
  test(`going between the hub and ${game} time after time leaks nothing`, async ({
    arcade,
    page,
  }) => {
    await arcade.spare();
    await arcade.withoutStandIns();
    await page.setViewportSize({ width: 320, height: 180 });
    // The hub reads each game's standing after it has opened, and each read has listeners.
    await page.addInitScript(() => {
      window.connections = 0;
      for (const [{ prototype }, name, change] of [
        [IDBFactory, "open", 1],
        [IDBDatabase, "close", -1],
      ]) {
        const real = prototype[name];
        prototype[name] = function (...given) {
          window.connections += change;
          return real.apply(this, given);
        };
      }
    });
    await page.addInitScript(() => {
      window.made = [];
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...parts) => {
        const instance = await instantiate(...parts);
        made.push(new WeakRef(instance.exports.memory));
        return instance;
      };
    });
    await arcade.open("#/");
    const visit = async (times) => {
      let stats = null;
      for (let done = 0; done < times; done++) {
        await arcade.open(`#/${game}?seed=1`);
        await page.keyboard.press("KeyW");
        stats = await arcade.stats();
        await arcade.open("#/");
      }
      await expect.poll(() => page.workers().length).toBe(0);
      await expect.poll(() => page.evaluate(() => connections)).toBe(0);
      for (let pass = 0; pass < 3; pass++) await arcade.cdp.send("HeapProfiler.collectGarbage");
      const { usedSize } = await arcade.cdp.send("Runtime.getHeapUsage");
      const memories = await page.evaluate(() => made.filter((memory) => memory.deref()).length);
      expect(await page.evaluate(() => made.length)).toBeGreaterThanOrEqual(times);
      const { nodes, jsEventListeners } = await arcade.cdp.send("Memory.getDOMCounters");
      return { usedSize, flat: { stats, nodes, jsEventListeners, memories } };
    };
    const early = await visit(sized(2, 4));
    const late = await visit(sized(4, 16));
    expect(late.flat).toEqual(early.flat);
    expect(late.usedSize - early.usedSize).toBeLessThan(sized(800_000, 1_500_000));
  });
}
