// Every game starts, draws and takes input in Firefox and WebKit.
import { writeFileSync } from "node:fs";
import { cleanUp } from "../tests/support/machine.ts";
import { expect, GAMES, test } from "./support/arcade.ts";
import { firefox, webkit } from "./support/other-browsers.ts";

const keys = (...strokes) => [
  { type: "key", id: "keys", actions: strokes.map(([type, value]) => ({ type, value })) },
];

async function click(browser, selector) {
  const open = `!!document.querySelector('${selector}') &&
    !document.querySelector(".tap-guard")?.getAnimations().length`;
  await expect.poll(() => browser.evaluate(open)).toBe(true);
  const box = await browser.evaluate(
    `document.querySelector('${selector}').getBoundingClientRect()`,
  );
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await browser.perform([{ type: "pointer", id: "mouse", actions }]);
}

/** How many shades the scene has, at 32 by 18. It can be read only in the task that drew it. */
const SHADES = `new Promise((resolve) => {
  const [scene, pen] = [document.querySelector("canvas"), document.createElement("canvas").getContext("2d")];
  const gl = scene.getContext("webgl2");
  gl.clear = (mask) => {
    delete gl.clear;
    gl.clear(mask);
    queueMicrotask(() => {
      pen.drawImage(scene, 0, 0, 32, 18);
      resolve(new Set(pen.getImageData(0, 0, 32, 18).data).size);
    });
  };
  pentacade.step(0);
})`;

test.afterEach(cleanUp);

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`every game starts and takes input in ${name}`, async ({ server }, about) => {
    test.slow();
    const browser = await launch();
    const { evaluate } = browser;
    const hashAfter = (ticks) =>
      evaluate(`pentacade.step(${ticks}).then(() => pentacade.state().hash)`);
    await browser.open(`${server}?debug=manual`);
    await evaluate(`void (window.faults = [],
      addEventListener("error", ({ message }) => faults.push(message)),
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason))),
      addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI)))`);

    for (const game of GAMES) {
      await evaluate(`(location.hash = "#/${game}?seed=1", pentacade.ready)`);
      const idle = await hashAfter(240);
      await click(browser, "[data-back]");
      await click(browser, ".pause .button-row .tone-gold");
      await expect.poll(() => evaluate("pentacade.state().tick")).toBe(0);

      // On a board, Space shows the cursor and then places a marble. Elsewhere D moves the player.
      for (const ticks of [100, 100]) {
        await browser.perform(keys(["keyDown", " "], ["keyUp", " "]));
        await hashAfter(ticks);
      }
      await browser.perform(keys(["keyDown", "d"]));
      const played = await hashAfter(40);
      await browser.perform(keys(["keyUp", "d"]));
      expect(played, game).not.toBe(idle);
      writeFileSync(about.outputPath(`${game}.png`), await browser.screenshot(), "base64");
      await expect.poll(() => evaluate(SHADES), game).toBeGreaterThan(50);
    }
    expect(await evaluate("faults")).toEqual([]);
    expect(await evaluate(`document.querySelector(".toasts").textContent`)).toBe("");
  });
}
