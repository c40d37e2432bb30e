import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { test } from "../../../e2e/support/arcade.ts";
import { fightLink } from "./fight.ts";
import { openWithPicks } from "./staging.ts";
import { climbedSave } from "./support.ts";

const MIDDLE = { x: 0.2, y: 0.15, width: 0.6, height: 0.8 };
const doing = (attack) => (now) => now.fighters[0].attack === attack;
const ringing = (now) => now.waves > 0;
const SIGHTS = [
  { mode: "duel", moment: doing("ender"), later: 12 },
  { mode: "team", moment: ringing, later: 7 },
  {
    mode: "survival",
    moment: (now) => now.tick > 200 && now.fighters[1].attack === "skill",
    later: 12,
  },
  {
    mode: "ffa",
    moment: (now) => now.fighters.some(({ attack }) => attack === "finisher"),
    later: 30,
  },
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

    test("a team's result", async ({ arcade }) => {
      await openWithPicks(
        arcade,
        { level: "easy", fighters: ["enra", "gama"] },
        climbedSave("aki", 8),
      );
      await arcade.press("Start", "2v2 Team");
      await arcade.autoplay("expert");
      await arcade.step(6000);
      await new Camera(arcade, "tubbyverse", size).shoot("team-result");
    });

    for (const arena of ["crater", "lake"]) {
      test(`the ${arena}`, async ({ arcade }) => {
        const camera = new Camera(arcade, "tubbyverse", size);
        await openWithPicks(arcade, { arena, level: "easy" }, climbedSave("aki", 8));
        await arcade.press("Start", "8-Player Chaos");
        await arcade.autoplay("expert");
        for (const [name, tick] of [
          ["warning", 300],
          ["hazard", arena === "lake" ? 375 : 329],
          ["ring", 3400],
        ]) {
          await arcade.step(tick - (await arcade.state()).tick);
          await camera.shoot(`${arena}-${name}`);
        }
        await arcade.step(6000);
        await camera.shoot(`${arena}-result`);
      });
    }
  });
}

test.describe("film strips", () => {
  test.use({ viewport: { width: 960, height: 540 } });

  test("run, dash, finisher, guard, throw and knockout", async ({ arcade, page }) => {
    const camera = new Camera(arcade, "tubbyverse", "strip");
    await arcade.open(fightLink());
    await page.keyboard.down("KeyD");
    await camera.strip("run", 3, MIDDLE);
    await page.keyboard.press("KeyL");
    await camera.strip("dash", 2, MIDDLE);
    await page.keyboard.up("KeyD");
    for (const [name, moment, stride] of [
      ["finisher", doing("finisher"), 7],
      ["guard", (now) => now.fighters.some(({ doing }) => doing === "guard"), 3],
      ["throw", (now) => now.fighters.some(({ attack }) => attack === "thrown"), 3],
    ]) {
      await watchExpert(arcade, "survival");
      await arcade.stepUntil(moment, 2);
      await camera.strip(name, stride, MIDDLE);
    }
    await watchExpert(arcade, "survival");
    await arcade.stepUntil((now) => now.fighters.some(({ ragdoll }) => ragdoll), 2);
    await camera.strip("knockout", 6, MIDDLE);
  });

  test("the boss is roused", async ({ arcade }) => {
    await openWithPicks(arcade, { level: "easy" }, climbedSave("aki", 7));
    await arcade.press("Start", "Ladder", "Fight!", "Skip");
    await arcade.autoplay("expert");
    await arcade.stepUntil(({ fighters }) => fighters[1].health <= 50, 4);
    await new Camera(arcade, "tubbyverse", "strip").strip("roused", 10, MIDDLE);
  });

  test("the cabinet's picture", async ({ arcade }) => {
    await arcade.open("#/tubbyverse");
    await arcade.step(30);
    const crop = { x: 0.135, y: 0.13, width: 0.54, height: 0.72 };
    await new Camera(arcade, "tubbyverse", "").cabinet(crop, 360);
  });
});
