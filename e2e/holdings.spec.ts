// What the screens say that a player has, after merges, double taps and changes of the clock.

import { DUDE_MENU } from "../games/dude/e2e/support.ts";
import { centreOf, expect, MATCH, MENU, PHONE, saveFile, test } from "./support/arcade.ts";
import { idleToTheEnd, keyHands, playOn } from "./support/hands.ts";

const figure = (page, name) => page.getByRole("img", { name, exact: true });
const dudeSave = (...entries) =>
  saveFile(
    entries.map((fields, index) => ({ id: `match:${index}`, kind: "match", ...fields })),
    "dude",
  );

/** The second tap comes once the first has shown, and before the button's rest can end. */
async function doubleTap(arcade, button, shown) {
  const { page } = arcade;
  await button.tap({ trial: true });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const place = await centreOf(button);
  await page.touchscreen.tap(...place);
  await shown();
  await page.touchscreen.tap(...place);
  await page.clock.resume();
  await arcade.step(2);
}

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.spare());

test("boosters and spins that two devices both used leave no debt", async ({ arcade, page }) => {
  const used = { turbo: -1, spins: -1, coins: 100 };
  await arcade.open();
  await arcade.importSave(dudeSave(used, used, used));
  await arcade.open(DUDE_MENU);
  await arcade.press("Shop", /^Turbo/);
  await expect(arcade.button(/^Turbo/)).toContainText("You have 1");
  await arcade.press("Close", "Suitcase", "Open", "Close", "Wheel");
  await expect(arcade.button(/^SPIN/)).toContainText("1 free");
  await arcade.reload();
  await expect(figure(page, "Coins: 320")).toBeVisible();
});

test("gold that two devices both spent takes nothing from the next match", async ({
  arcade,
  page,
}) => {
  const bought = (upgrade) => ({ id: upgrade, kind: "upgrade", upgrade, rank: 1, price: 60 });
  await arcade.fixSeeds();
  await arcade.open(MENU);
  await arcade.importSave(saveFile([bought("blade"), bought("boots")]));
  await arcade.press("Endless");
  const hands = { ...keyHands(arcade), buy: async () => {} };
  await playOn(arcade, hands, ({ gold }) => gold >= 5);
  await hands.steer(0, 0);
  await arcade.unseen(() => idleToTheEnd(arcade, hands));
  const { gold_home } = (await arcade.panel()).result;
  expect(gold_home).toBeGreaterThan(0);
  await arcade.press("Menu");
  await expect(figure(page, `Gold: ${gold_home}`)).toBeVisible();
});

test("a double tap buys one rank, and one of a good", async ({ arcade, page }) => {
  await page.clock.install();
  await arcade.open(MENU);
  await arcade.importSave(saveFile([{ id: "rich", kind: "match", gold: 1000 }]));
  await arcade.importSave(dudeSave({ coins: 1000 }));
  await arcade.press("Upgrades");
  const card = page.locator(".shop-card").first();
  await doubleTap(arcade, card, () => expect(card.getByLabel(/^Rank 1 of/)).toBeVisible());
  await expect(card.getByLabel(/^Rank 1 of/)).toBeVisible();
  await card.tap();
  await expect(card.getByLabel(/^Rank 2 of/)).toBeVisible();

  await arcade.open(DUDE_MENU);
  await arcade.press("Shop");
  await doubleTap(arcade, card, () => expect(card).toContainText("You have 2"));
  await expect(card).toContainText("You have 2");
});

test("a double tap on a side button buys one rank", async ({ arcade, page }) => {
  await page.clock.install();
  await arcade.open(MATCH);
  const hands = { ...keyHands(arcade), buy: async () => {} };
  await playOn(arcade, hands, ({ gold, shop, offer }) => !offer && gold > 3 * shop[0].price);
  const button = page.locator(".bw-ware").first();
  await doubleTap(arcade, button, async () => {
    await page.evaluate(() => void pentacade.step(30));
    await expect(button).toHaveAccessibleName(/rank 1,/);
  });
  await expect(button).toHaveAccessibleName(/rank 1,/);
});

test("an open menu sees the new day, and a wrong clock costs a day at most", async ({
  arcade,
  page,
}) => {
  const setDay = (date) => page.clock.setFixedTime(new Date(`${date}T12:00`));
  await setDay("2037-05-05");
  await arcade.open(DUDE_MENU);
  await arcade.press("Suitcase", "Open");
  await expect(arcade.button("Next one tomorrow")).toBeVisible();
  await setDay("2027-01-02");
  await arcade.reload();
  await arcade.press("Suitcase");
  await expect(arcade.button("Next one tomorrow")).toBeDisabled();
  for (const [date, coins] of [
    ["2027-01-03", 60],
    ["2027-01-04", 80],
  ]) {
    await setDay(date);
    await arcade.press("Open");
    await expect(page.getByRole("list", { name: "You got" })).toContainText(`+${coins} Coins`);
  }
});
