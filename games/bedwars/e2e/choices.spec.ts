import { centreOf, expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { keyHands, playOn, touchHands } from "../../../e2e/support/hands.ts";
import { screenCheck } from "../../../e2e/support/layout.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import { MIGHT, openCareer, playToEvolution, wins } from "./career.ts";

test.use(PHONE);
test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

/** Runs at the nearest pad until he is on it, and does not let go of the stick. */
async function runOntoPad(arcade, hands) {
  for (let state = await arcade.state(); ; state = await arcade.step(3)) {
    const [x, z] = [state.pad.x - state.player.x, state.pad.z - state.player.z];
    const far = Math.hypot(x, z);
    if (far < 0.5) return state;
    await hands.steer(x / far, z / far);
  }
}

test("standing on a plot builds and spends, and running over it does not", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/bedwars?mode=campaign&level=2&seed=1");
  const hands = touchHands(arcade);
  const { gold } = await arcade.step(300);
  await expect(page.locator(".bw-hint")).toHaveText(/^Stand on the plot/);
  await runOntoPad(arcade, hands);
  // Away from its foundation, against which he would build too.
  await hands.steer(0, 1);
  await arcade.step(25);
  await hands.steer(0, 0);
  expect(await arcade.step(60)).toMatchObject({ gold, tiers: 0 });

  await runOntoPad(arcade, hands);
  await hands.steer(0, 0);
  const built = await arcade.step(60);
  expect(built.tiers).toBe(1);
  expect(built.gold).toBeLessThan(gold);
});

test("a double tap on Reroll spends one and picks nothing, and the gamepad rerolls too", async ({
  arcade,
  page,
}) => {
  await plugInPad(page);
  await openCareer(arcade, [...wins(4), ...MIGHT]);
  await arcade.press(/^PLAY/);
  const hands = keyHands(arcade);
  await playOn(arcade, hands, ({ offer }) => offer);
  await expect(arcade.button(/^Reroll/)).toHaveCount(0);
  const { panel } = await playOn(arcade, hands, ({ offer }) => offer?.rerolls >= 2);
  const { rerolls } = panel.offer;
  await hands.steer(0, 0);

  const reroll = arcade.button(`Reroll, ${rerolls} left`);
  const [x, y] = await centreOf(reroll);
  await arcade.tap(reroll);
  await arcade.step(2);
  await page.touchscreen.tap(x, y);
  const after = (await arcade.stepAndLook(60)).panel;
  expect(after).toMatchObject({ offer: { rerolls: rerolls - 1 }, perks: panel.perks });
  expect(after.offer.perks).not.toEqual(panel.offer.perks);
  await arcade.hide(".turn-hint");
  await screenCheck(arcade, ".bw-vitals")("perks with a reroll");

  await page.evaluate(() => Object.assign(pad.buttons[3], { pressed: true }));
  expect((await arcade.stepAndLook(2)).panel.offer.rerolls).toBe(rerolls - 2);
  await expect(arcade.button(/^Reroll/)).toHaveCount(Math.min(1, rerolls - 2));
});

test("a card promises an evolution, which is announced, held and listed", async ({
  arcade,
  page,
}) => {
  await openCareer(arcade, MIGHT);
  await arcade.press("Endless");
  const { index, perk } = await playToEvolution(arcade, keyHands(arcade));
  const { name } = perk.leads_to[0];
  const card = page.locator(".bw-perk").nth(index);
  await expect(card).toContainText(new RegExp(`${name}.*EVOLVES`));
  await arcade.tap(card);
  await arcade.step(2);
  await expect(page.locator(".bw-notice")).toContainText(name);
  await expect(page.getByRole("listitem", { name })).toBeVisible();
  await arcade.press("Pause");
  const book = page.locator(".bw-book .bw-recipe");
  await expect(book).toHaveCount(9);
  await expect(book.first()).toContainText(`${name}Yours`);
});
