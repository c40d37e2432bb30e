// The tower, the spinner, the crown and the ball, played with keys and with touch.
import { SIZES } from "../../../e2e/gallery/camera.ts";
import { expect, test } from "../../../e2e/support/arcade.ts";
import { dudeLink, keyPlayer, playCarefully, touchPlayer } from "./support.ts";

test.beforeEach(({ arcade }) => arcade.spare());

test("hopping with keys outlasts the tower's first tiles", async ({ arcade, page }) => {
  await arcade.open(dudeLink("floors"));
  const now = await playCarefully(arcade, keyPlayer(arcade), ({ tick }) => tick > 660);
  expect(now.panel.storeys.own).toBe(0);
  await expect(page.getByRole("img", { name: "On storey 4 of 4" })).toBeVisible();
});

test("the spinner teaches the duck, and the keys that it calls clear its bars", async ({
  arcade,
  page,
}) => {
  await arcade.open(dudeLink("spinner"));
  await arcade.stepUntil(({ playing }) => playing, 60);
  await expect(page.getByText("to duck")).toBeVisible();
  for (const [bar, word, key] of [
    ["low", "Jump", "Space"],
    ["high", "Duck", "KeyQ"],
  ]) {
    await arcade.stepUntil(({ panel }) => panel.bar === bar, 3);
    await expect(page.locator(".dd-cue")).toHaveText(word);
    const { player } = await arcade.step(15);
    await page.keyboard.press(key);
    expect((await arcade.step(50)).player).toMatchObject(player);
  }
});

test.describe("on a phone", () => {
  test.use({ ...SIZES.phone, deviceScaleFactor: 1 });

  test("the crown can be taken, and the table shows who has it", async ({ arcade, page }) => {
    await arcade.open(dudeLink("crown"));
    const crowned = ({ panel }) => panel.wearers.some((row) => row.own && row.crowned);
    expect(crowned(await playCarefully(arcade, touchPlayer(arcade), crowned))).toBe(true);
    await expect(page.locator(".dd-wearers .own .icon")).toBeVisible();
  });

  test("the ball can be pushed into their goal, with a button to kick it", async ({
    arcade,
    page,
  }) => {
    await arcade.open(dudeLink("ball"));
    const player = touchPlayer(arcade);
    await playCarefully(arcade, player, ({ playing, panel }) => playing && panel.can_shove);
    await arcade.tap(page.locator(".dd-shove"));
    const scored = ({ panel: { goals } }) => goals?.[goals.own] > 0;
    expect(scored(await playCarefully(arcade, player, scored))).toBe(true);
  });
});
