import { execFileSync } from "node:child_process";
import {
  centreOf,
  expect,
  MATCH,
  MENU,
  PHONE,
  PROGRAM,
  test,
} from "../../../e2e/support/arcade.ts";
import { idleToTheEnd, keyHands, playOn, touchHands } from "../../../e2e/support/hands.ts";

const counter = (page, name) => page.getByRole("img", { name: new RegExp(`^${name}: `) }).last();

/** From a match just begun on level 1; `press` works a button. */
async function winBuyLoseAndReload(arcade, hands, press) {
  const { page } = arcade;
  expect((await playOn(arcade, hands)).outcome).toBe("win");
  await arcade.step(600);
  const { stars } = (await arcade.panel()).result;
  expect(stars).toBeGreaterThan(0);
  await expect(page.getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();

  await press(arcade.button("Upgrades"));
  await press(page.locator(".shop-card").first());
  await expect(
    page
      .locator(".shop-card")
      .first()
      .getByLabel(/^Rank 1 of/),
  ).toBeVisible();
  await press(arcade.button("Close"));

  await press(arcade.button("Next"));
  expect(await arcade.panel()).toMatchObject({ level: "2", outcome: null });
  expect((await idleToTheEnd(arcade, hands)).outcome).toBe("loss");
  await expect(page.getByText((await arcade.panel()).result.reason)).toBeVisible();
  await press(arcade.button("Again"));
  expect(await arcade.state()).toMatchObject({ tick: 0, outcome: null });
  await press(arcade.button("Pause"));
  await press(arcade.button("Quit"));
  const gold = await counter(page, "Gold").getAttribute("aria-label");

  await arcade.reload();
  await expect(counter(page, "Stars")).toHaveAccessibleName(`Stars: ${stars}/48`);
  await expect(counter(page, "Gold")).toHaveAccessibleName(gold);
  await expect(arcade.button(/^PLAY Level 2/)).toBeVisible();
  await press(arcade.button("Upgrades"));
  await expect(
    page
      .locator(".shop-card")
      .first()
      .getByLabel(/^Rank 1 of/),
  ).toBeVisible();
}

test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

test("by keys: from the hub through a win, an upgrade, a loss and a reload", async ({
  arcade,
  page,
}) => {
  test.slow();
  await arcade.open();
  await page.keyboard.press("Enter");
  await expect(arcade.button(/^PLAY/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".bw-hint")).toHaveText("WASD to run");
  await winBuyLoseAndReload(arcade, keyHands(arcade), (button) => button.press("Enter"));
});

test("a reload resumes an ordinary match, paused", async ({ arcade, page }) => {
  await arcade.open(MENU);
  await arcade.press("Endless");
  await page.keyboard.down("KeyW");
  const { hash } = await arcade.step(90);
  await page.keyboard.up("KeyW");
  await arcade.reload();
  await expect(arcade.dialog("Paused")).toBeVisible();
  expect(await arcade.state()).toMatchObject({ tick: 90, hash });
  await arcade.press("Restart");
  expect(await arcade.panel()).toMatchObject({ mode: "endless", seconds: 0 });
});

test("a linked match is practice: it equals the command line's and saves nothing", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await expect(page.getByText("Practice")).toBeVisible();
  await arcade.autoplay("expert");
  const state = await arcade.step(216_000);
  const flags = "sim bedwars --mode campaign --level 1 --seed 1 --player expert".split(" ");
  const { hash } = JSON.parse(execFileSync(PROGRAM, flags, { encoding: "utf8" }));
  expect(state).toMatchObject({ outcome: "win", hash });
  await expect(arcade.button("Again")).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await arcade.press("Menu");
  await expect(counter(page, "Stars")).toHaveAccessibleName("Stars: 0/48");
});

test("the debug handle's bot unlocks nothing in an ordinary match", async ({ arcade }) => {
  await arcade.open(MENU);
  await arcade.press(/^PLAY/);
  await arcade.autoplay("expert");
  expect((await arcade.step(216_000)).outcome).toBe("win");
  await expect(arcade.dialog(/./)).toContainText("nothing is saved");
  await expect(arcade.button("Next")).toHaveCount(0);
  await arcade.press("Menu");
  expect((await arcade.exportSave()).games).toEqual({});
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("by touch: from the hub through a win, an upgrade, a loss and a reload", async ({
    arcade,
    page,
  }) => {
    test.slow();
    await page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (milliseconds) => buzzes.push(milliseconds);
    });
    await arcade.open();
    await page.getByRole("link", { name: /Bed Wars/ }).tap();
    await arcade.button(/^PLAY/).tap();
    await expect(page.locator(".bw-hint")).toHaveText(/^Drag/);
    const hands = touchHands(arcade);
    await playOn(arcade, hands, (panel) => panel.gold > 0);
    expect(await page.evaluate(() => buzzes)).toContain(20);
    await winBuyLoseAndReload(arcade, hands, (button) => button.tap());
  });

  test("a thumb on the stick, or landing as the cards come in, picks no perk", async ({
    arcade,
    page,
  }) => {
    // Holds back the timer that arms the cards, and only that one.
    await page.addInitScript(() => {
      const later = setTimeout;
      window.setTimeout = (job, milliseconds) => {
        if (milliseconds !== 600) return later(job, milliseconds);
        window.armCards = job;
        return 0;
      };
    });
    await arcade.open(MATCH);
    const keys = keyHands(arcade);
    await playOn(arcade, keys, (panel) => panel.xp > 0);
    await arcade.touch(0, 320, 230);
    await playOn(arcade, keys, (panel) => panel.offer);
    const card = page.locator(".bw-perk").nth(1);
    const [x, y] = await centreOf(card);

    await arcade.touch(1, x, y);
    await arcade.lift(1);
    await arcade.touch(1, x, y);
    await page.waitForFunction(() => window.armCards);
    await page.evaluate(() => armCards());
    await expect(card).toBeEnabled();
    await arcade.lift(1);
    await arcade.lift(0);
    expect((await arcade.step(2)).picking).toBe(true);

    const { offer } = await arcade.panel();
    await arcade.tap(card);
    await arcade.step(2);
    expect((await arcade.panel()).perks).toMatchObject([{ id: offer.perks[1].id }]);
  });
});
