// The scene's pictures: heroes, ground, evolved weapons, the busiest fights and dawn.
import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { expect, test } from "../../../e2e/support/arcade.ts";

const HEROES = ["swordsman", "archer", "spinner", "commander"];
const WEAPONS = [
  "fire_twister",
  "glacier",
  "thunderstorm",
  "moon_cleaver",
  "bolster_ring",
  "bat_swarm",
  "meteors",
  "lullaby",
  "bombardment",
];
const GROUNDS = { brink: 3, ice: 5, hill: 6, tar: 9, escort: 10, starlight: 13 };
const STURDY = { armour: 10, bed: 8, blade: 10 };
const AROUND_FIGHT = { x: 0.25, y: 0.1, width: 0.5, height: 0.8 };
const SMALL_PHONE = { ...SIZES.phone, viewport: { width: 640, height: 360 } };

/** A link takes no settings, so they are added to the request on its way into the game. */
async function watchExpert(arcade, link, settings = {}) {
  await arcade.open("#/");
  await arcade.page.evaluate((wanted) => {
    const list = Object.entries(wanted).map(([key, value]) => ({ key, value: `${value}` }));
    window.stringify ??= JSON.stringify;
    JSON.stringify = (value, ...rest) =>
      stringify(value?.mode && value.settings ? { ...value, settings: list } : value, ...rest);
  }, settings);
  await arcade.open(`#/bedwars?${link}&seed=1`);
  await arcade.autoplay("expert");
}

const past = (seconds, wanted) => (now) => now.tick > seconds * 60 && !now.picking && wanted(now);
const striking = ({ swinging }) => swinging;
const marked = ({ marks }) => marks > 0;

test.beforeEach(({ arcade }) => arcade.preset({ quality: "high" }));

for (const [size, options] of Object.entries({ phone: SIZES.phone, small: SMALL_PHONE })) {
  test.describe(`the scene at ${size} size`, () => {
    test.use(options);

    test("the busiest fights, and dawn", async ({ arcade }) => {
      const camera = new Camera(arcade, "bedwars", size);
      const shoot = async (name, moment) => {
        await arcade.stepUntil(moment, 10);
        await arcade.step(15);
        const { draw_calls, triangles } = await arcade.stats();
        expect(draw_calls).toBeLessThanOrEqual(100);
        expect(triangles).toBeLessThanOrEqual(200_000);
        await camera.shoot(name);
      };
      await watchExpert(arcade, "mode=campaign&level=16", STURDY);
      await shoot("bed-fight", past(20, marked));
      const { tick } = await arcade.stepUntil(({ boss }) => boss, 60);
      await shoot("sandman", past(tick / 60 + 3, marked));
      await watchExpert(arcade, "mode=nightmare&level=7");
      await shoot("nightmare", past(30, marked));
      await watchExpert(arcade, "mode=endless&level=1", { wave: 22, ...STURDY });
      await shoot("horde", (now) => now.foes > 550 && marked(now));
      await watchExpert(arcade, "mode=endless&level=1", { wave: 24, evolved: "all", ...STURDY });
      await shoot("horde-and-spells", past(6, marked));
      await arcade.step(216_000);
      await camera.shoot("dawn");
    });
  });
}

test.describe("the scene's parts", () => {
  test.use(SIZES.phone);

  test("ground", async ({ arcade }) => {
    const camera = new Camera(arcade, "bedwars", "ground");
    for (const [name, level] of Object.entries(GROUNDS)) {
      await watchExpert(arcade, `mode=campaign&level=${level}`);
      await arcade.stepUntil(past(4, striking), 10);
      await camera.shoot(name);
    }
  });

  test("heroes and evolved weapons", async ({ arcade }) => {
    const camera = new Camera(arcade, "bedwars", "strip");
    for (const [index, name] of HEROES.entries()) {
      await watchExpert(arcade, "mode=campaign&level=1", { hero: index + 1 });
      await arcade.stepUntil(striking, 2);
      await camera.strip(name, 3, AROUND_FIGHT);
    }
    for (const evolved of WEAPONS) {
      await watchExpert(arcade, "mode=campaign&level=11", { evolved });
      await arcade.stepUntil(({ spells }) => spells > 0, 2);
      await camera.strip(evolved.replace("_", "-"), 4, AROUND_FIGHT);
    }
  });
});
