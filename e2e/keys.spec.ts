import { expect, GAMES, MATCH, MENU, test } from "./support/arcade.ts";
import { keyHands, playOn } from "./support/hands.ts";
import { plugInPad } from "./support/pad.ts";

test.beforeEach(({ arcade }) => arcade.spare());

test("arrows and a mouse drag move the player", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  await page.keyboard.down("ArrowRight");
  expect((await arcade.travel()).x).toBeGreaterThan(0.3);
  await page.keyboard.up("ArrowRight");
  await arcade.expectStill();
  await page.mouse.move(300, 280);
  await page.mouse.down();
  await page.mouse.move(240, 280);
  expect((await arcade.travel()).x).toBeLessThan(-0.3);
});

test("a key released while the page is unfocused stops the player", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  await page.keyboard.down("KeyW");
  expect((await arcade.travel()).z).toBeLessThan(-0.3);
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("iframe")).contentWindow.focus(),
  );
  await page.keyboard.up("KeyW");
  await arcade.expectStill();
});

test("on AZERTY the key in W's place goes forward, and the prompt shows Z", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await arcade.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await expect(page.locator(".bw-hint kbd").first()).toHaveText("Z");
  expect((await arcade.travel()).z).toBeLessThan(-0.3);
});

test("typing in a field is text, not play", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  const untouched = await arcade.step(30);
  await arcade.reload();
  await page.evaluate(() =>
    document.querySelector(".game").prepend(document.createElement("input")),
  );
  const field = page.getByRole("textbox");
  await field.focus();
  await page.keyboard.type("wasd jkl e1234p");
  await page.keyboard.down("w");
  expect((await arcade.step(30)).hash).toBe(untouched.hash);
  await page.keyboard.up("w");
  await expect(field).toHaveValue("wasd jkl e1234pw");
  await page.keyboard.press("Tab");
  await expect(field).not.toBeFocused();
});

test("a tap shorter than a tick counts, once", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  const hands = { ...keyHands(arcade), buy: async () => {} };
  await playOn(arcade, hands, ({ gold, shop, offer }) => !offer && gold >= 3 * shop[0].price);
  await page.keyboard.press("Digit1");
  await arcade.step(0);
  await arcade.step(5);
  await arcade.step(5);
  expect((await arcade.panel()).shop[0].rank).toBe(1);
});

test("a remapped key moves the player after a reload, and the old one does not", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.press("Settings", "Keys", "Up key: W");
  await page.keyboard.press("Escape");
  await arcade.press("Up key: W");
  await page.keyboard.press("KeyI");
  await expect(arcade.button("Up key: I")).toBeVisible();
  await arcade.open(MATCH);
  await arcade.reload();
  await page.keyboard.down("KeyW");
  await arcade.expectStill();
  await page.keyboard.down("KeyI");
  expect((await arcade.travel()).z).toBeLessThan(-0.3);
});

test("arrows, Enter and Escape work the menus", async ({ arcade, page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await arcade.open(MENU);
  await type("ArrowDown", "ArrowLeft", "Enter");
  await expect(arcade.button(/^Level 1:/)).toBeFocused();
  await type("Escape");
  await expect(arcade.button("Levels")).toBeFocused();
  await type("Enter", "ArrowRight", "Enter");
  expect(await arcade.state()).toBeNull();
  await type("ArrowLeft", "Space", "Escape");
  await expect(arcade.button("Resume")).toBeFocused();
  expect((await arcade.step(10)).tick).toBe(0);
  await type("KeyP");
  expect((await arcade.step(10)).tick).toBe(10);
  await type("KeyP", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Escape");
  await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
});

test("a gamepad reaches settings, play and pause", async ({ arcade, page }) => {
  const push = await plugInPad(page);
  await arcade.open();
  await push("Up", "A", "Right", "Right");
  await expect(page.getByRole("slider", { name: "Music volume" })).toHaveValue("10");
  // From wherever the focus lands, to the first cabinet.
  await push("B", "Down", ...GAMES.map(() => "Left"), "A");
  await expect(arcade.button(/^PLAY/)).toBeFocused();
  await push("A");
  await expect(page.locator(".bw-hint")).toHaveText(/left stick/);

  await page.evaluate(() => pad.axes.splice(0, 2, 0.1, 0.1));
  await arcade.expectStill();
  await page.evaluate(() => pad.axes.splice(0, 2, 0, -1));
  expect((await arcade.travel()).z).toBeLessThan(-0.3);
  await page.evaluate(() => pad.axes.fill(0));
  await push("Start");
  await expect(arcade.dialog("Paused")).toBeVisible();
  await push("Right", "Right", "Right", "A");
  await expect(arcade.button(/^PLAY/)).toBeFocused();
});
