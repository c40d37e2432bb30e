// A stand-in gamepad, which the page reaches as `pad`.
import type { Page } from "@playwright/test";

/** Returns a function that presses and releases buttons, a frame each. */
export async function plugInPad(page: Page) {
  await page.addInitScript(() => {
    window.pad = {
      mapping: "standard",
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, pad];
  });
  const BUTTONS = { A: 0, B: 1, Y: 3, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
  return async (...names) => {
    for (const name of names) {
      await page.evaluate(async (index) => {
        for (const pressed of [true, false]) {
          pad.buttons[index].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }, BUTTONS[name]);
    }
  };
}
