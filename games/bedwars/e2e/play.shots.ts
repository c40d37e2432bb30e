import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { expect, MATCH, MENU, test } from "../../../e2e/support/arcade.ts";
import { idleToTheEnd, keyHands, playOn } from "../../../e2e/support/hands.ts";
import { DAWN, MIGHT, openCareer, playToEvolution, wins } from "./career.ts";

const BIOMES = [
  { name: "meadow", level: 3, bossLevel: 4 },
  { name: "frost", level: 6, bossLevel: 8 },
  { name: "ember", level: 10, bossLevel: 12 },
  { name: "starlight", level: 14, bossLevel: 16 },
];
const QUESTS = { "hold-out": 7, escort: 10 };
const AROUND_HERO = { x: 0.375, y: 0.3, width: 0.25, height: 0.48 };
const AROUND_FIGHT = { x: 0.25, y: 0.1, width: 0.5, height: 0.8 };

async function watchExpert(arcade, level, mode = "campaign") {
  await arcade.open("#/");
  await arcade.open(`#/bedwars?mode=${mode}&level=${level}&seed=1`);
  await arcade.autoplay("expert");
}

const fighting = (seconds) => (now) => now.tick > seconds * 60 && now.swinging && !now.picking;

test.beforeEach(async ({ arcade, page }) => {
  // So that no offer of a backup is in the pictures.
  await page.addInitScript("navigator.storage.persist = async () => true");
  await arcade.preset({ quality: "high" });
});

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("menus", async ({ arcade, page }) => {
      const camera = new Camera(arcade, "bedwars", size);
      await arcade.open();
      await arcade.importSave();
      await arcade.open(MENU);
      await arcade.step(60);
      await camera.shoot("menu");
      for (const name of ["Levels", "Upgrades"]) {
        await arcade.press(name);
        await camera.shoot(name.toLowerCase());
        await arcade.press("Close");
      }
      await arcade.open(MATCH);
      await arcade.step(30);
      await camera.shoot("first-prompt");
      await arcade.autoplay("expert");
      await arcade.stepUntil(({ picking }) => picking, 10);
      await expect(page.locator(".bw-perk").first()).toBeEnabled();
      await camera.shoot("perks");
      await arcade.stepUntil(fighting(35), 10);
      await camera.shoot("level-1");
      await arcade.press("Pause");
      await camera.shoot("pause");
      await arcade.press("Resume");
      await arcade.step(216_000);
      await camera.shoot("victory");
      await arcade.press("Again");
      await arcade.unseen(() => idleToTheEnd(arcade, keyHands(arcade)));
      await arcade.step(0);
      await camera.shoot("defeat");
    });

    test("a career's screens", async ({ arcade }) => {
      const camera = new Camera(arcade, "bedwars", size);
      await arcade.fixSeeds();
      await openCareer(arcade, [...wins(3), ...MIGHT]);
      await arcade.hide(".turn-hint");
      await arcade.press(/^PLAY/);
      await playOn(arcade, keyHands(arcade));
      await arcade.step(600);
      await camera.shoot("hero-won");
      await arcade.press("Heroes", /^Archer/);
      await expect(arcade.button(/^Archer/)).toContainText("Chosen");
      await camera.shoot("heroes-locked");
      await arcade.press("Close", "Menu");
      await openCareer(arcade, [...wins(16), ...wins(5, "nightmare"), DAWN]);
      await arcade.step(60);
      await camera.shoot("late-menu");
      await arcade.press("Heroes");
      await camera.shoot("heroes");
      await arcade.press("Close", "Levels");
      await camera.shoot("levels-nightmare");
      await arcade.press(/^Campaign/);
      await camera.shoot("levels-won");
    });

    test("an evolution", async ({ arcade, page }) => {
      const camera = new Camera(arcade, "bedwars", size);
      await arcade.fixSeeds();
      await openCareer(arcade, MIGHT);
      await arcade.hide(".turn-hint");
      await arcade.press("Endless");
      const { index } = await playToEvolution(arcade, keyHands(arcade));
      await arcade.step(30);
      await expect(page.locator(".bw-perk").first()).toBeEnabled();
      await camera.shoot("perks-evolving");
      await page.keyboard.press(`Digit${index + 1}`);
      await arcade.step(40);
      await camera.shoot("evolved");
      await arcade.press("Pause");
      await camera.shoot("pause-evolved");
    });

    test("quests", async ({ arcade }) => {
      const camera = new Camera(arcade, "bedwars", size);
      for (const [name, level] of Object.entries(QUESTS)) {
        await watchExpert(arcade, level);
        await arcade.hide(".turn-hint");
        await arcade.stepUntil((now) => fighting(40)(now) && now.panel.warnings.length, 10);
        await camera.shoot(name);
      }
    });

    if (size === "upright") return;

    test("biomes, bosses and endless", async ({ arcade }) => {
      const camera = new Camera(arcade, "bedwars", size);
      for (const { name, level, bossLevel } of BIOMES) {
        await watchExpert(arcade, level);
        await arcade.stepUntil(fighting(40), 10);
        await camera.shoot(name);
        await watchExpert(arcade, bossLevel);
        const { tick } = await arcade.stepUntil(({ boss }) => boss, 30);
        await arcade.stepUntil(fighting(tick / 60 + 4), 5);
        await camera.shoot(`${name}-boss`);
      }
      await watchExpert(arcade, 1, "endless");
      await arcade.stepUntil(fighting(100), 20);
      await camera.shoot("endless");
      await arcade.autoplay("random");
      await arcade.step(216_000);
      await camera.shoot("endless-result");
    });
  });
}

test.describe("film strips", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("run, swing, ragdoll and bed break", async ({ arcade }) => {
    const camera = new Camera(arcade, "bedwars", "strip");
    /** The match repeats exactly, so it can be rewound to just before a moment. */
    const leadUpTo = async (moment, ticksBefore) => {
      await watchExpert(arcade, 1);
      const { tick } = await arcade.stepUntil(moment, 4);
      await watchExpert(arcade, 1);
      await arcade.step(tick - ticksBefore);
    };
    await watchExpert(arcade, 1);
    await arcade.step(45);
    await camera.strip("run", 3, AROUND_HERO);
    await leadUpTo(({ swinging }) => swinging, 6);
    await camera.strip("swing", 2, AROUND_HERO);
    await leadUpTo(({ ragdolls }) => ragdolls >= 4, 8);
    await camera.strip("ragdoll", 5, AROUND_FIGHT);
    await leadUpTo(({ panel }) => panel.beds_left < panel.beds_total, 12);
    await camera.strip("bed-break", 6, AROUND_FIGHT);
  });

  test("the cabinet's picture", async ({ arcade }) => {
    await arcade.open(MENU);
    await arcade.step(50);
    await new Camera(arcade, "bedwars", "").cabinet({
      x: 0.445,
      y: 0.22,
      width: 0.51,
      height: 0.68,
    });
  });
});
