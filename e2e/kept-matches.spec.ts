// A match whose tab is closed, killed, left or duplicated.
import { readFileSync } from "node:fs";
import { Arcade, expect, MENU, test } from "./support/arcade.ts";
import { keyHands, playOn } from "./support/hands.ts";

const RELEASED = "e2e/fixtures/kept-match-1.json";
const counter = (arcade, name) => arcade.page.getByRole("img", { name: new RegExp(`^${name}: `) });
const matches = async (arcade, game = "bedwars") => (await arcade.exportSave()).games[game];

async function newTab(context, link = MENU) {
  const tab = await Arcade.on(await context.newPage());
  await tab.open(link);
  return tab;
}

/** As a phone does it: the page hears nothing. */
async function kill({ page }) {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {};
  });
  await page.close();
}

/** Plays the first level until some gold is in hand, and gives the state. */
async function earnSomeGold(arcade) {
  await arcade.open(MENU);
  await arcade.press(/^PLAY/);
  const hands = { ...keyHands(arcade), buy: async () => {} };
  await playOn(arcade, hands, ({ gold, seconds, offer }) => gold >= 10 && seconds > 5 && !offer);
  await hands.steer(0, 0);
  return arcade.step(0);
}

test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

for (const game of ["bedwars", "dude", "tubbyverse"]) {
  test(`${game} comes back paused after its tab is closed, by either way in`, async ({
    arcade,
    context,
  }) => {
    await arcade.open(`#/${game}?continue`);
    const { tick, hash } = await arcade.step(200);
    // The tab's last moment, without the wait for it.
    await arcade.setHidden(true);
    await arcade.page.close();
    for (const link of [`#/${game}`, `#/${game}?continue`]) {
      const tab = await newTab(context, link);
      await expect(tab.dialog("Paused")).toBeVisible();
      expect(await tab.state()).toMatchObject({ tick, hash });
      await tab.setHidden(true);
      await tab.page.close();
    }
  });
}

test("a match loses under ten seconds to a tab that is killed", async ({ arcade, context }) => {
  await arcade.open(`${MENU}?continue`);
  for (let second = 0; second < 7; ++second) await arcade.step(60);
  await kill(arcade);
  const tab = await newTab(context, "#/");
  await tab.page.getByRole("link", { name: /^Continue, Match paused/ }).click();
  await tab.ready();
  await expect(tab.dialog("Paused")).toBeVisible();
  expect((await tab.state()).tick).toBe(300);
  await tab.press("Resume");
  expect((await tab.step(10)).tick).toBe(310);
});

test("Back leaves a match waiting; Restart and Quit ask before they forfeit it", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await page.getByRole("link", { name: /Bed Wars/ }).click();
  await arcade.press("Endless");
  await arcade.step(200);
  await page.goBack();
  await expect(arcade.dialog("Paused")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
  expect(await matches(arcade)).toBeUndefined();

  await arcade.open(MENU);
  await arcade.press("Restart", "Keep it", "Quit", "Keep it");
  expect((await arcade.state()).tick).toBe(200);
  await arcade.press("Restart", "Start again");
  await arcade.step(200);
  await arcade.press("Pause", "Quit");
  await arcade.dialog("Quit this match?").getByRole("button", { name: "Quit" }).click();
  await arcade.step(0);
  await arcade.reload();
  const loss = { kind: "match", mode: "endless", score: expect.any(Number) };
  expect(await matches(arcade)).toMatchObject([loss, loss]);
});

for (const [name, damage] of [
  ["of another build", { build: "elsewhere.wasm" }],
  ["that is damaged", { snapshot: "AAAA" }],
]) {
  test(`a kept match ${name} pays what Quit would have, once`, async ({ arcade, page }) => {
    await earnSomeGold(arcade);
    await arcade.open("#/");
    const gold = await page.evaluate((fields) => {
      const key = Object.keys(localStorage).find((one) => one.startsWith("pentacade.match."));
      const kept = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...kept, ...fields });
      return kept.entry.gold;
    }, damage);
    expect(gold).toBeGreaterThan(0);
    await page.getByRole("link", { name: /^Continue/ }).click();
    await expect(page.getByText("what quitting would have paid")).toBeVisible();
    await expect(counter(arcade, "Gold")).toHaveAccessibleName(`Gold: ${gold}`);
    await arcade.reload();
    await expect(counter(arcade, "Gold")).toHaveAccessibleName(`Gold: ${gold}`);
  });
}

test("a match kept in version 1 charges the boosters that it used", async ({ arcade, page }) => {
  await arcade.open();
  await page.evaluate(
    (kept) => localStorage.setItem("pentacade.match.dude.abc", kept),
    readFileSync(RELEASED, "utf8"),
  );
  await arcade.open("#/dude");
  await expect(counter(arcade, "Coins")).toHaveAccessibleName("Coins: 7");
  await arcade.press("Shop");
  await expect(arcade.button(/^Turbo/)).toContainText("You have 0");
});

test("a win stands over a Quit in a copy of its tab, and is paid once", async ({
  arcade,
  context,
}) => {
  await earnSomeGold(arcade);
  await arcade.press("Pause");
  const copy = await newTab(context);
  await copy.press("Quit", "Quit");
  await expect(counter(copy, "Gold")).not.toHaveAccessibleName("Gold: 0");
  await arcade.press("Resume");
  expect((await playOn(arcade, keyHands(arcade))).outcome).toBe("win");
  await arcade.step(600);
  const { gold_home, stars } = (await arcade.panel()).result;
  await expect(counter(copy, "Gold")).toHaveAccessibleName(`Gold: ${gold_home}`);
  await expect(counter(copy, "Stars")).toHaveAccessibleName(`Stars: ${stars}/48`);
});

test("a copy that has fallen behind catches up, or is told that the match is over", async ({
  arcade,
  context,
}) => {
  await arcade.open(MENU);
  await arcade.press("Endless");
  await arcade.step(20);
  await arcade.press("Pause");
  const copy = await newTab(context);
  await arcade.press("Resume");
  await arcade.step(20);
  await arcade.press("Pause");
  await copy.press("Resume");
  await expect(copy.page.getByText("gone further in another tab")).toBeVisible();
  await expect(copy.dialog("Paused")).toBeVisible();
  expect((await copy.state()).tick).toBe(40);

  await arcade.press("Resume");
  await arcade.step(20);
  await arcade.press("Pause", "Quit");
  await expect(copy.button(/^PLAY/)).toBeVisible();
  expect(await matches(copy)).toMatchObject([{ tick: 60 }]);
});

test("two tabs keep a match each", async ({ arcade, context }) => {
  await arcade.open(MENU);
  const other = await newTab(context);
  for (const [tab, ticks] of [
    [arcade, 10],
    [other, 20],
  ]) {
    await tab.press("Endless");
    await tab.step(ticks);
    await tab.press("Pause");
    await kill(tab);
  }
  const tab = await newTab(context);
  expect((await tab.state()).tick).toBe(20);
  await tab.press("Quit");
  await tab.step(0);
  await tab.reload();
  expect((await tab.state()).tick).toBe(10);
});

test("a menu that was open beside a match offers it", async ({ arcade, context }) => {
  await arcade.open(MENU);
  const other = await newTab(context);
  await other.press("Endless");
  await other.step(20);
  await other.press("Pause");
  await kill(other);
  await arcade.setHidden(false);
  await arcade.press("Go to it");
  await expect(arcade.dialog("Paused")).toBeVisible();
  expect((await arcade.state()).tick).toBe(20);
});

test("a match that does not fit says so, and is paid out", async ({ arcade, page, context }) => {
  await earnSomeGold(arcade);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > 1000) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await arcade.press("Pause");
  await expect(page.getByText("this match cannot be resumed")).toBeVisible();
  await kill(arcade);
  await expect(counter(await newTab(context), "Gold")).not.toHaveAccessibleName("Gold: 0");
});
