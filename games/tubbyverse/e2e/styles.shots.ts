// Film strips of each weapon family and each shape of skill, played on the dummy with the keyboard.
import { Camera } from "../../../e2e/gallery/camera.ts";
import { type Arcade, expect, test } from "../../../e2e/support/arcade.ts";
import { openWithPicks } from "./staging.ts";
import { climbedSave, field, spar, TOOL } from "./support.ts";

const CLOSE = { x: 0.26, y: 0.25, width: 0.48, height: 0.62 };
const WIDE = { x: 0.14, y: 0.16, width: 0.72, height: 0.8 };
const STYLES = [
  { family: "blade", prompt: "A fox with a katana", shape: "burst", power: "Solar Nova" },
  { family: "heavy", prompt: "A panda with a hammer", shape: "trap", power: "Poison Mine" },
  { family: "polearm", prompt: "A rabbit with a spear", shape: "rush", power: "Thunder Charge" },
  { family: "fists", prompt: "A tiger boxer who fights with bare fists", power: "Roar" },
  { family: "ranged", prompt: "A cat with a bow", shape: "projectile", power: "Fireball" },
];

/** A strip steps the clock itself, so Strike is tapped before each of its steps. */
async function mashing(arcade: Arcade, job) {
  await arcade.page.evaluate(() => {
    const { step } = pentacade;
    window.stopMashing = () => Object.assign(pentacade, { step });
    pentacade.step = async (ticks) => {
      for (const type of ["keydown", "keyup"])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyJ", bubbles: true }));
      await new Promise(requestAnimationFrame);
      return step(ticks);
    };
  });
  await job();
  await arcade.page.evaluate(() => void stopMashing());
}

test.use({ viewport: { width: 960, height: 540 } });

for (const { family, prompt, shape, power } of STYLES) {
  test(`film strips of ${family}`, async ({ arcade, page }) => {
    const camera = new Camera(arcade, "tubbyverse", "strip");
    const crop = family === "ranged" ? WIDE : CLOSE;
    const afresh = async (approach) => {
      await arcade.press("Try it");
      await arcade.unseen(async () => {
        await page.keyboard.down("KeyD");
        await spar(arcade, approach);
        await page.keyboard.up("KeyD");
        await spar(arcade, 30);
      });
    };
    await openWithPicks(arcade, {});
    await arcade.press(TOOL.text);
    await field(page, "Prompt").fill(`Name: Pip\nAppearance: ${prompt}\nPowers: ${power}`);
    await expect(field(page, "Name")).toHaveValue("Pip");
    await arcade.press("Moves");

    await afresh(family === "ranged" ? 0 : 14);
    await mashing(arcade, async () => {
      for (const part of [1, 2]) await camera.strip(`${family}-combo-${part}`, 4, crop);
    });
    await arcade.press("Back");

    await afresh(family === "ranged" ? 0 : 14);
    await page.keyboard.down("KeyJ");
    await spar(arcade, 1);
    await camera.strip(`${family}-charge`, 4, crop);
    await page.keyboard.up("KeyJ");
    await spar(arcade, 0);
    await camera.strip(`${family}-smash`, 3, crop);
    if (!shape) return;
    await arcade.press("Back");

    await afresh(shape === "burst" ? 8 : 0);
    await page.keyboard.press("KeyK");
    await spar(arcade, 1);
    await camera.strip(shape, 5, WIDE);
  });
}

for (const rung of [2, 3, 5, 7, 8]) {
  test(`the rival of fight ${rung}`, async ({ arcade, page }) => {
    const camera = new Camera(arcade, "tubbyverse", "rival");
    await openWithPicks(arcade, { level: "normal" }, climbedSave("aki", rung - 1));
    await arcade.press("Start", "Ladder", "Fight!");
    await page.keyboard.press("KeyJ");
    await arcade.step(90);
    await camera.shoot(`${rung}`);
    await page.keyboard.press("KeyJ");
    await arcade.stepUntil(({ fighters }) => fighters[1].attack === "skill", 4);
    await camera.strip(`${rung}-skill`, 5, WIDE);
  });
}
