import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { test } from "../../../e2e/support/arcade.ts";
import { fightLink } from "./fight.ts";

const MIDDLE = { x: 0.2, y: 0.15, width: 0.6, height: 0.8 };
const doing = (what) => (now) => now.fighters[0].doing === what;
const ringing = (now) => now.waves > 0;
const SIGHTS = [
  { mode: "duel", moment: doing("strike_3"), later: 12 },
  { mode: "team", moment: ringing, later: 7 },
  {
    mode: "survival",
    moment: (now) => now.tick > 200 && now.fighters[1].doing === "skill",
    later: 12,
  },
  { mode: "ffa", moment: doing("finisher"), later: 48 },
  { mode: "chaos", moment: (now) => now.tick > 300 && ringing(now), later: 6 },
  { mode: "mission", moment: (now) => now.tick > 10, later: 0 },
];

async function watchExpert(arcade, mode, seed = 1) {
  await arcade.open("#/");
  await arcade.open(fightLink(mode, "normal", seed));
  await arcade.hide(".turn-hint");
  await arcade.autoplay("expert");
}

test.beforeEach(({ arcade }) => arcade.preset({ quality: "high" }));

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("modes and endings", async ({ arcade }) => {
      const camera = new Camera(arcade, "tubbyverse", size);
      for (const { mode, moment, later } of SIGHTS) {
        await watchExpert(arcade, mode);
        await arcade.stepUntil(moment, 4);
        await arcade.step(later);
        await camera.shoot(mode);
      }
      await arcade.press("Pause");
      await camera.shoot("paused");
      await arcade.press("Resume");
      await arcade.step(6000);
      await camera.shoot("victory");
      await arcade.open(fightLink("chaos"));
      await arcade.step(6000);
      await camera.shoot("defeat");
    });
  });
}

test.describe("film strips", () => {
  test.use({ viewport: { width: 960, height: 540 } });

  test("run, dash, combo, skill, finisher and knockout", async ({ arcade, page }) => {
    const camera = new Camera(arcade, "tubbyverse", "strip");
    await arcade.open(fightLink());
    await page.keyboard.down("KeyD");
    await camera.strip("run", 3, MIDDLE);
    await page.keyboard.press("KeyL");
    await camera.strip("dash", 2, MIDDLE);
    await page.keyboard.up("KeyD");
    for (const [name, stride] of [
      ["strike_1", 6],
      ["skill", 5],
      ["finisher", 7],
    ]) {
      await watchExpert(arcade, "duel");
      await arcade.stepUntil(doing(name), 2);
      await camera.strip(name === "strike_1" ? "combo" : name, stride, MIDDLE);
    }
    await watchExpert(arcade, "survival");
    await arcade.stepUntil((now) => now.fighters.some(({ ragdoll }) => ragdoll), 2);
    await camera.strip("knockout", 6, MIDDLE);
  });

  test("the cabinet's picture", async ({ arcade }) => {
    await arcade.open("#/tubbyverse");
    await arcade.step(30);
    const crop = { x: 0.135, y: 0.13, width: 0.54, height: 0.72 };
    await new Camera(arcade, "tubbyverse", "").cabinet(crop, 360);
  });
});
