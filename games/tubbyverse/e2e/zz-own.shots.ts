import { readFileSync } from "node:fs";
import { Camera } from "../../../e2e/gallery/camera.ts";
import { expect, test } from "../../../e2e/support/arcade.ts";
import { openWithPicks } from "./staging.ts";
import { chooseFile, climbedSave, fileOf, notice, spar } from "./support.ts";

test.use({ viewport: { width: 960, height: 540 } });
const WIDE = { x: 0.2, y: 0.2, width: 0.6, height: 0.7 };
test("own", async ({ arcade, page }) => {
  const camera = new Camera(arcade, "tubbyverse", "zz");
  await page.route("**/warrior*.bin", (r) => r.abort());
  await openWithPicks(arcade, {});
  await arcade.press("Roster", "From a model");
  await chooseFile(
    arcade,
    "Choose a model",
    fileOf("Knight.glb", readFileSync("/work/shared/data/models/Knight.glb")),
  );
  await expect(notice(page)).toContainText("triangles");
  await arcade.press("Moves");
  await arcade.step(2);
  await camera.shoot("moves");
  await arcade.press("Try it");
  await spar(arcade, 60);
  await page.keyboard.press("KeyI");
  await spar(arcade, 2);
  await page.keyboard.down("KeyD");
  await spar(arcade, 18);
  await page.keyboard.up("KeyD");
  await spar(arcade, 20);
  await page.keyboard.press("KeyJ");
  await spar(arcade, 1);
  await camera.strip("block", 4, WIDE);
  await page.keyboard.down("KeyJ");
  await spar(arcade, 12);
  await spar(arcade, 20);
  await camera.strip("break", 6, WIDE);
});
