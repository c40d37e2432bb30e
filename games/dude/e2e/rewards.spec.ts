// Mr. Dude's suitcase, wheel, shop and wardrobe, and what they leave in the save.
import { Arcade, expect, saveFile, test } from "../../../e2e/support/arcade.ts";
import { DUDE_MENU, DUDE_SAVE, keyPlayer, playCarefully } from "./support.ts";

test.beforeEach(({ arcade }) => arcade.spare());

async function stored(arcade, kind) {
  const { games } = await arcade.exportSave();
  return (games.dude ?? []).filter((entry) => entry.kind === kind);
}

/** Without a channel it hears nothing of the other tab, as if both were tapped at once. */
async function deafTab(context) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const tab = await Arcade.on(page);
  await tab.open(DUDE_MENU);
  return tab;
}

const prizes = ({ page }) => page.getByRole("list", { name: "You got" });

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("a reload, a second tab or a clock turned back gives no second suitcase", async ({
    arcade,
    context,
  }) => {
    const visitAt = async (time) => {
      await context.clock.setFixedTime(new Date(time));
      await arcade.reload();
      await arcade.press("Suitcase");
    };
    await arcade.open(DUDE_MENU);
    await visitAt("2030-03-10T03:00Z");
    const other = await deafTab(context);
    await other.press("Suitcase");
    await arcade.press("Open");
    await expect(prizes(arcade)).toContainText("+60 Coins");
    await other.press("Open");
    await expect(other.button("Next one tomorrow")).toBeDisabled();
    await other.page.close();

    await visitAt("2030-03-10T07:00Z");
    await expect(arcade.button("Next one tomorrow")).toBeDisabled();
    await visitAt("2030-03-02T12:00Z");
    await expect(arcade.button("Next one tomorrow")).toBeDisabled();
    await visitAt("2030-03-10T09:00Z");
    await arcade.press("Open");
    await expect(prizes(arcade)).toContainText("+80 Coins");
    await arcade.press("Close");
    await expect(arcade.page.getByRole("img", { name: "Coins: 140" })).toBeVisible();
    expect((await stored(arcade, "suitcase")).map(({ id }) => id)).toEqual([
      "suitcase:2030-03-09",
      "suitcase:2030-03-10",
    ]);
  });
});

test("two tabs get one result from one spin", async ({ arcade, context }) => {
  await arcade.open(DUDE_MENU);
  const other = await deafTab(context);
  for (const tab of [arcade, other]) await tab.press("Wheel");
  for (const tab of [arcade, other]) await expect(tab.button(/^SPIN/)).toContainText("1 free");
  // In the same millisecond, which two calls from here would seldom be.
  const at = Date.now() + 1500;
  const spin = (button, at) => void setTimeout(() => button.click(), at - Date.now());
  await Promise.all([arcade, other].map((tab) => tab.button(/^SPIN/).evaluate(spin, at)));
  for (const tab of [arcade, other]) await expect(tab.button(/^SPIN/)).toContainText("120");
  await other.page.close();
  await arcade.press("Close");
  expect(await stored(arcade, "spin")).toHaveLength(1);
});

test("a spin is stored before the wheel stops, and it stops on what is stored", async ({
  arcade,
  page,
}) => {
  const restsOn = async () => {
    const degrees = await page
      .locator(".dd-disc svg")
      .first()
      .evaluate((disc) => Number.parseFloat(getComputedStyle(disc).rotate));
    return Math.round(-degrees / 36 + 10) % 10;
  };
  await arcade.open(DUDE_MENU);
  await arcade.importSave(DUDE_SAVE);
  await arcade.press("Settings", /Reduced motion/, "Close", "Wheel");
  const start = await restsOn();
  await arcade.press(/^SPIN/);
  await expect.poll(restsOn).not.toBe(start);
  await expect(prizes(arcade)).toHaveCount(0);
  await arcade.reload();
  expect(await stored(arcade, "spin")).toHaveLength(3);

  await arcade.press("Wheel");
  await expect(arcade.button(/^SPIN/)).toContainText("3 free");
  await arcade.cdp.send("Animation.setPlaybackRate", { playbackRate: 10 });
  await arcade.press(/^SPIN/);
  await expect(prizes(arcade)).toBeVisible();
  const wedge = await restsOn();
  await arcade.press("Close");
  expect((await stored(arcade, "spin")).at(-1)).toMatchObject({ number: 4, wedge });
});

test("what is bought and worn is kept, and a match pays into the save", async ({
  arcade,
  page,
}) => {
  await arcade.open(DUDE_MENU);
  await arcade.importSave(DUDE_SAVE);
  await arcade.press("Shop", /^Turbo/);
  await expect(arcade.button(/^Turbo/)).toContainText("You have 2");
  await arcade.press("Close", "Wardrobe", "Block Miner", /^Wizard, locked/);
  await expect(page.locator(".dd-caption")).toContainText("Unlocks at level 16");
  await expect(arcade.button("Block Miner")).toHaveAttribute("aria-pressed", "true");
  await arcade.reload();
  expect((await stored(arcade, "wear")).at(-1)).toMatchObject({
    outfit: "miner",
    shoes: "moon_boots",
  });

  await arcade.press("Disco", /^PLAY/);
  await expect(arcade.button("Turbo, 2 left")).toBeVisible();
  await arcade.step(216_000);
  const { coins, prize } = (await arcade.panel()).result;
  expect(prize).toBeGreaterThan(0);
  await arcade.press("Menu");
  await expect(page.getByRole("img", { name: `Coins: ${327 + coins + prize}` })).toBeVisible();
});

test("a win with keys that passes two levels names all that they bring", async ({
  arcade,
  page,
}) => {
  await arcade.fixSeeds(1);
  await arcade.open(DUDE_MENU);
  await arcade.importSave(saveFile([{ id: "match:0", kind: "match", xp: 49 }], "dude"));
  await arcade.press("Disco", "Normal", /^PLAY/);
  expect((await playCarefully(arcade, keyPlayer(arcade))).outcome).toBe("win");
  await arcade.step(600);
  await expect(page.locator(".dd-level-up")).toHaveText("Level 3!Block MinerCoin Magnet+2 spins");
});
