// Looking around with a mouse, in the whole Chromium: under pointer lock, the headless shell follows
// each move with its opposite.

import { expect, test } from "../../../e2e/support/arcade.ts";
import { launchOptions } from "../../../playwright.config.ts";
import { dudeLink, swingOf } from "./support.ts";

test.use({ launchOptions: launchOptions("whole") });
test.beforeEach(({ arcade }) => arcade.spare());

test("a drag looks around; a click captures the mouse, and losing it pauses", async ({
  arcade,
  page,
}) => {
  // As the page has been told, which is a little after the lock itself changes.
  const captured = () => page.evaluate(() => window.locked === true);
  await arcade.open(dudeLink("disco"));
  await page.evaluate(() => {
    document.addEventListener("pointerlockchange", () => {
      window.locked = document.pointerLockElement !== null;
    });
  });
  await arcade.stepUntil(({ playing }) => playing, 60);
  const before = await swingOf(arcade);
  await page.mouse.move(200, 250);
  await page.mouse.down();
  await page.mouse.move(300, 250);
  await page.mouse.up();
  const dragged = await swingOf(arcade);
  expect(dragged).toBeLessThan(before - 0.1);
  expect(await captured()).toBe(false);

  await page.mouse.click(300, 250);
  await expect.poll(captured).toBe(true);
  await page.mouse.move(200, 250);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await swingOf(arcade)).toBeGreaterThan(dragged + 0.1);
  await page.keyboard.press("Tab");
  await expect.poll(captured).toBe(false);
  await page.keyboard.press("Enter");
  await expect.poll(captured).toBe(true);
  // As the browser does on Escape.
  await page.evaluate(() => document.exitPointerLock());
  await expect(arcade.dialog("Paused")).toBeVisible();
});
