// Film strips of each weapon family and each shape of skill, played with the keyboard.
import { readFileSync } from "node:fs";
import { Camera } from "../../../e2e/gallery/camera.ts";
import { type Arcade, saveFile, test } from "../../../e2e/support/arcade.ts";
import { openWithPicks } from "./staging.ts";
import { TUBBY_SAVE } from "./support.ts";

const CLOSE = { x: 0.26, y: 0.25, width: 0.48, height: 0.62 };
const WIDE = { x: 0.08, y: 0.12, width: 0.84, height: 0.85 };
/** Each family's fighter also shows a shape, and one of the ladder's prizes. */
const STYLES = [
  { family: "blade", weapon: "katana", shape: "burst", element: "light", worn: ["scarf"] },
  { family: "heavy", weapon: "hammer", shape: "trap", element: "earth", worn: ["belt"] },
  { family: "polearm", weapon: "spear", shape: "rush", element: "wind", worn: ["banner"] },
  { family: "fists", weapon: "none", element: "fire", worn: ["sash"] },
  { family: "ranged", weapon: "bow", shape: "projectile", element: "ice", worn: ["wisps"] },
];

async function enlist(arcade: Arcade, { weapon, shape, element, worn }: (typeof STYLES)[number]) {
  const [entry] = JSON.parse(readFileSync(TUBBY_SAVE, "utf8")).games.tubbyverse;
  const look = { ...entry.character.look, build: "plain", weapon, worn };
  const character = { ...entry.character, look, shape, element, crest: "" };
  const save = saveFile([{ ...entry, character }], "tubbyverse", 2);
  await openWithPicks(arcade, { level: "easy", fighters: [entry.key, "kuro"] }, save);
}

/** Starts a duel, and waits until the foe has come this near. */
async function squareUp(arcade: Arcade, metres: number) {
  await arcade.reload();
  await arcade.press("Start", "1v1 Duel");
  await arcade.stepUntil(({ fighters: [a, b] }) => Math.hypot(a.x - b.x, a.z - b.z) < metres, 2);
}

test.use({ viewport: { width: 960, height: 540 } });

for (const style of STYLES) {
  test(`film strips of ${style.family}`, async ({ arcade, page }) => {
    const camera = new Camera(arcade, "tubbyverse", "strip");
    const crop = style.family === "ranged" ? WIDE : CLOSE;
    await enlist(arcade, style);

    await squareUp(arcade, style.family === "ranged" ? 6.5 : 3.4);
    await page.evaluate(() => {
      // The strip steps the clock itself, so Strike is tapped before each of its steps.
      const step = pentacade.step;
      pentacade.step = (ticks) => {
        for (const type of ["keydown", "keyup"])
          document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyJ", bubbles: true }));
        return step(ticks);
      };
    });
    for (const part of [1, 2]) await camera.strip(`${style.family}-combo-${part}`, 3, crop);

    await squareUp(arcade, 6.5);
    await page.keyboard.down("KeyJ");
    await camera.strip(`${style.family}-charge`, 4, WIDE);
    await page.keyboard.up("KeyJ");
    await camera.strip(`${style.family}-smash`, 2, crop);

    if (!style.shape) return;
    await squareUp(arcade, style.shape === "burst" ? 5 : 7.5);
    await page.keyboard.press("KeyK");
    await camera.strip(style.shape, 5, WIDE);
  });
}
