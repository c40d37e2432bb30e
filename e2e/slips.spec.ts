// Slips of the finger, and ways out of a screen or a match.
import { centreOf, expect, MATCH, MENU, PHONE, test } from "./support/arcade.ts";
import { idleToTheEnd, keyHands, playOn } from "./support/hands.ts";

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.spare());

test("a dialog that has just opened or closed takes no tap", async ({ arcade, page }) => {
  // Holds the guard up for as long as the test takes.
  const holdGuard = () =>
    page.evaluate(() => {
      const guard = document.querySelector(".tap-guard");
      guard.animate = (...how) => {
        delete guard.animate;
        window.held = guard.animate(...how);
        held.pause();
      };
    });
  await arcade.open(MENU);
  for (const [first, second, dialogs] of [
    ["Upgrades", "Close", 1],
    ["Close", "Levels", 0],
  ]) {
    await holdGuard();
    await arcade.press(first);
    await page.touchscreen.tap(...(await centreOf(arcade.button(second))));
    await arcade.step(0);
    await expect(page.getByRole("dialog")).toHaveCount(dialogs);
    await page.evaluate(() => held.finish());
  }
});

test("neither a drag nor a held key picks a perk; arrows and Enter do", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await page.keyboard.down("Enter");
  await playOn(arcade, keyHands(arcade), (panel) => panel.offer);
  const { offer } = await arcade.panel();
  const card = page.locator(".bw-perk").nth(1);
  await expect(card).toBeEnabled();
  const [x, y] = await centreOf(card);
  await arcade.touch(0, x, y);
  await arcade.touch(0, x, y + 50);
  await arcade.lift(0);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect((await arcade.step(2)).picking).toBe(true);

  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("Enter");
  await arcade.step(2);
  expect((await arcade.panel()).perks).toMatchObject([{ id: offer.perks[1].id }]);
});

test("a drag from a side button that cannot be bought steers", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  const [x, y] = await centreOf(page.locator(".bw-squad_speed"));
  await arcade.touch(0, x, y + 15);
  await arcade.touch(0, x + 60, y + 15);
  expect((await arcade.travel()).x).toBeGreaterThan(0.3);
});

test("Back closes a dialog before it leaves", async ({ arcade, page }) => {
  const openAndGoBack = async (name) => {
    await arcade.press(name);
    await expect(arcade.dialog(name)).toBeVisible();
    await page.goBack();
    await expect(arcade.dialog(name)).toBeHidden();
  };
  await arcade.open();
  await openAndGoBack("Settings");
  await page.getByRole("link", { name: /Bed Wars/ }).tap();
  await openAndGoBack("Levels");
  await arcade.press(/^PLAY/, "Pause");
  await openAndGoBack("Settings");
  await arcade.press("Quit", "Upgrades", "Close");
  await page.goBack();
  await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
});

test("a match given up is stored as a loss, but not one that is reloaded or left", async ({
  arcade,
}) => {
  await arcade.open(MENU);
  await arcade.press("Endless");
  await arcade.step(5);
  await arcade.reload();
  for (const way of [["Restart"], ["Pause", "Quit", "Endless"]]) {
    await arcade.press(...way);
    await arcade.step(5);
  }
  await arcade.open("#/");
  const loss = { kind: "match", mode: "endless", score: expect.any(Number) };
  expect((await arcade.exportSave()).games.bedwars).toMatchObject([loss, loss]);
});

test("the step that ends a match shows its result, and the link follows Next", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await arcade.autoplay("expert");
  await arcade.stepUntil(({ outcome }) => outcome, 60);
  await arcade.press("Next");
  await expect(page).toHaveURL(/level=2&seed=1$/);
  await arcade.step(5);
  await page.goBack();
  await expect(arcade.dialog("Paused")).toBeVisible();
  await expect(page).toHaveURL(/level=2&seed=1$/);
  expect((await arcade.step(0)).tick).toBe(5);
  await arcade.open(MATCH);
  expect((await arcade.panel()).level).toBe("1");
});

test("a new endless best is celebrated", async ({ arcade }) => {
  await arcade.open(MENU);
  await arcade.press("Endless");
  await arcade.unseen(() => idleToTheEnd(arcade, keyHands(arcade)));
  await expect(arcade.dialog("New Best!")).toBeVisible();
});

test("a link that can never work offers no retry", async ({ arcade, page }) => {
  await page.goto("#/bedwars?level=17");
  await expect(arcade.button("Arcade")).toBeVisible();
  await expect(arcade.button("Try again")).toHaveCount(0);
});

test("the notice that nothing can be saved covers no button", async ({ arcade, page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await arcade.open(MENU);
  const covered = await page.locator(".toast").evaluate((toast) => {
    const notice = toast.getBoundingClientRect();
    return [...document.querySelectorAll("button")].filter((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return (
        left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top
      );
    }).length;
  });
  expect(covered).toBe(0);
});
