import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { test } from "../../../e2e/support/arcade.ts";
import { keyHands } from "../../../e2e/support/hands.ts";
import { DUDE_MENU, DUDE_SAVE, dudeLink, fallOff } from "./support.ts";

const AROUND_DUDE = { x: 0.35, y: 0.3, width: 0.3, height: 0.6 };
const WHOLE = { x: 0, y: 0, width: 1, height: 1 };

const along = (share) => (now) => now.panel.race?.progress > share && now.grounded;
const SIGHTS = [
  { name: "disco", mode: "disco", moment: ({ panel }) => panel.call?.count === 2 },
  { name: "rooftops", mode: "bridge", seed: 1, moment: along(0.15) },
  { name: "sea", mode: "bridge", seed: 6, moment: along(0.15) },
  { name: "construction", mode: "bridge", seed: 3, moment: along(0.15) },
  { name: "hell", mode: "hell", moment: along(0.2) },
  { name: "horror", mode: "horror", moment: ({ panel }) => panel.use?.progress > 0.2 },
  { name: "floors", mode: "floors", moment: ({ tick }) => tick >= 900 },
  {
    name: "lower-floors",
    mode: "floors",
    moment: (now) => now.panel.storeys?.own > 0 && now.grounded,
  },
  { name: "spinner", mode: "spinner", moment: ({ tick }) => tick >= 1740 },
  { name: "crown-grab", mode: "crown", moment: ({ tick }) => tick >= 900 },
  { name: "ball", mode: "ball", moment: ({ tick }) => tick >= 700 },
  { name: "show", mode: "show", moment: ({ tick }) => tick >= 480 },
];

async function watchExpert(arcade, mode, seed = 1) {
  await arcade.open("#/");
  await arcade.open(dudeLink(mode, seed));
  await arcade.autoplay("expert");
}

test.beforeEach(({ arcade }) => arcade.preset({ quality: "high" }));

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("menus, lobby and endings", async ({ arcade, page }) => {
      const camera = new Camera(arcade, "dude", size);
      await arcade.open(DUDE_MENU);
      await arcade.hide(".turn-hint");
      await arcade.importSave(DUDE_SAVE);
      await arcade.step(60);
      await camera.shoot("menu");
      for (const name of ["Suitcase", "Wheel", "Shop", "Wardrobe"]) {
        await arcade.press(name);
        if (name === "Wardrobe") await arcade.step(60);
        await camera.shoot(name.toLowerCase());
        await arcade.press("Close");
      }
      await arcade.press(/^PLAY/);
      await arcade.step(280);
      await camera.shoot("lobby");
      await arcade.open(dudeLink("bridge"));
      await arcade.step(90);
      await camera.shoot("fly-through");
      await fallOff(arcade);
      // A key was the last thing pressed; this brings the touch buttons back.
      if (options.hasTouch) await page.touchscreen.tap(20, 150);
      await camera.shoot("out");
      await arcade.press("No thanks");
      await arcade.step(1);
      await camera.shoot("defeat");
      await arcade.press("Watch");
      await arcade.step(60);
      await camera.shoot("watching");
      for (let seed = 1; (await arcade.state()).outcome !== "win"; seed++) {
        await watchExpert(arcade, "show", seed);
        await arcade.step(216_000);
      }
      await camera.shoot("crown");
    });

    test("arenas", async ({ arcade }) => {
      const camera = new Camera(arcade, "dude", size);
      for (const { name, mode, seed, moment } of SIGHTS) {
        await watchExpert(arcade, mode, seed);
        await arcade.hide(".turn-hint");
        await arcade.stepUntil(moment, 20);
        await camera.shoot(name);
      }
    });
  });
}

test.describe("film strips", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("run, jump, dive, fall and falling tiles", async ({ arcade, page }) => {
    const camera = new Camera(arcade, "dude", "strip");
    const { keyboard } = page;
    await page.setViewportSize({ width: 960, height: 540 });
    await arcade.open(DUDE_MENU);
    await arcade.press(...Array(4).fill("Fewer bots"), /^PLAY/);
    await arcade.step(30);
    await keyboard.down("KeyD");
    await camera.strip("run", 3, AROUND_DUDE);
    await keyboard.up("KeyD");
    await keyboard.press("Space");
    await camera.strip("jump", 4, AROUND_DUDE);
    await keyboard.down("KeyA");
    await arcade.step(10);
    await keyboard.press("KeyQ");
    await camera.strip("dive", 4, AROUND_DUDE);
    await keyboard.up("KeyA");
    await arcade.open(dudeLink("bridge"));
    await arcade.stepUntil(({ playing }) => playing, 60);
    await keyHands(arcade).steer(-Math.SQRT1_2, -Math.SQRT1_2);
    await arcade.stepUntil(({ player }) => player.y < -1, 5);
    await camera.strip("fall", 10, WHOLE);
    for (const key of ["KeyW", "KeyA"]) await keyboard.up(key);
    await watchExpert(arcade, "disco");
    await arcade.stepUntil(({ panel }) => panel.call?.count === 0, 5);
    await camera.strip("tiles", 5, WHOLE);
  });

  test("the cabinet's picture", async ({ arcade }) => {
    await arcade.open(DUDE_MENU);
    await arcade.step(30);
    await new Camera(arcade, "dude", "").cabinet(
      { x: 0.06, y: 0.24, width: 0.42, height: 0.56 },
      440,
    );
  });
});
