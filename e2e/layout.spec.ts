import { centreOf, expect, GAMES, MATCH, MENU, PHONE, test, wholeSave } from "./support/arcade.ts";
import { screenCheck, violations } from "./support/layout.ts";

const OWN_PARTS = ".bw-vitals, .bw-goal, .bw-beds, .bw-warning, .bw-notice, .bw-squad, .bw-held";

test.beforeEach(({ arcade }) => arcade.spare());

test("axe finds nothing in the menus that a new player meets", async ({ arcade, page }) => {
  for (const game of GAMES) {
    await arcade.open(`#/${game}`);
    await expect(page.locator("[data-menu]").last()).toBeVisible();
    expect.soft(await violations(arcade), game).toEqual([]);
  }
});

test.describe("at every size", () => {
  test.use(PHONE);

  test("every screen fits the safe area, with nothing overlapping", async ({ arcade }) => {
    const check = screenCheck(arcade, OWN_PARTS);
    await arcade.open();
    await check("hub");
    await arcade.chooseSave(wholeSave());
    await check("an import's preview");
    await arcade.press("Import", "Close");
    await expect(arcade.page.getByRole("link", { name: /^Continue/ })).toHaveCount(GAMES.length);
    await check("hub with progress");
    for (const name of ["Settings", "Keys", "Save"]) {
      await arcade.press(name);
      await check(name);
    }
    await arcade.open(MENU);
    await arcade.hide(".turn-hint");
    await check("menu");
    for (const name of ["Levels", "Upgrades"]) {
      await arcade.press(name);
      await check(name);
      await arcade.press("Close");
    }
    await arcade.open(MATCH);
    await check("first prompt");
    await arcade.open("#/bedwars?mode=campaign&level=4&seed=1");
    await arcade.autoplay("expert");
    await arcade.stepUntil(({ picking }) => picking, 20);
    await check("perks");
    await arcade.stepUntil(({ panel }) => panel.boss && !panel.offer, 120);
    await check("boss");
    await arcade.press("Pause");
    await check("pause");
    await arcade.press("Resume");
    await arcade.step(216_000);
    await check("result");
  });
});

test.describe("turning the phone", () => {
  test.use(PHONE);

  test("refits the canvas and the stick's half, even while paused", async ({ arcade, page }) => {
    await arcade.open(MATCH);
    await arcade.press("Pause");
    await page.setViewportSize({ width: 360, height: 640 });
    const canvas = page.locator("canvas");
    await expect
      .poll(() => canvas.evaluate(({ width, height }) => width / height))
      .toBeCloseTo(360 / 640);
    expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
    await arcade.press("Resume");
    await arcade.touch(0, 180, 310);
    await expect(page.locator(".joystick")).toHaveCount(0);
    await arcade.touch(1, 180, 330);
    expect(await centreOf(page.locator(".joystick"))).toEqual(
      [180, 330].map((at) => expect.closeTo(at, 0)),
    );
  });
});
