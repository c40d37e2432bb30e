import { expect, MATCH, PHONE, test } from "./support/arcade.ts";
import { keyHands, playOn } from "./support/hands.ts";

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.spare());

test("the stick floats anywhere in the lower half, and only there", async ({ arcade }) => {
  await arcade.open(MATCH);
  await arcade.touch(0, 320, 130);
  await arcade.touch(0, 380, 130);
  await arcade.expectStill();
  await arcade.lift(0);
  for (const [x, lean] of [
    [150, 1],
    [480, -1],
  ]) {
    await arcade.touch(0, x, 300);
    await arcade.touch(0, x + 60 * lean, 300);
    expect((await arcade.travel()).x * lean).toBeGreaterThan(0.3);
    await arcade.lift(0);
    await arcade.expectStill();
  }
});

test("a second finger buys while the first steers", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  const keys = { ...keyHands(arcade), buy: async () => {} };
  await playOn(arcade, keys, ({ shop, offer }) => !offer && shop[0].enabled);
  await keys.steer(0, 0);
  await arcade.touch(0, 200, 260);
  await arcade.touch(0, 200, 320);
  await arcade.tap(page.getByRole("button", { name: /^Damage/ }));
  expect((await arcade.travel()).z).toBeGreaterThan(0.2);
  expect((await arcade.panel()).shop[0].rank).toBe(1);
  await expect(page.locator(".joystick")).toBeVisible();
});

test("a cancelled touch centres the stick", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  await arcade.touch(0, 200, 300);
  await arcade.touch(0, 200, 240);
  expect((await arcade.travel()).z).toBeLessThan(-0.3);
  await arcade.cancelTouches();
  await arcade.expectStill();
  await expect(page.locator(".joystick")).toHaveCount(0);
});

test("pinching, double tapping, holding and pulling down leave the page as it is", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await page.evaluate(() => {
    window.menus = [];
    addEventListener("contextmenu", (event) => menus.push(event.defaultPrevented));
  });
  const at = { x: 320, y: 120, gestureSourceType: "touch" };
  await arcade.cdp.send("Input.synthesizePinchGesture", { ...at, scaleFactor: 2 });
  await arcade.cdp.send("Input.synthesizeTapGesture", { ...at, tapCount: 2 });
  await arcade.cdp.send("Input.synthesizeTapGesture", { ...at, y: 18, duration: 1200 });
  await arcade.cdp.send("Input.synthesizeScrollGesture", { ...at, yDistance: 200 });
  await page.mouse.click(320, 120, { button: "right" });
  expect(
    await page.evaluate(() => ({
      zoom: visualViewport.scale,
      scroll: scrollY,
      selection: String(getSelection()),
      menus: [...new Set(menus)],
      touchAction: getComputedStyle(document.querySelector("canvas")).touchAction,
      overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
    })),
  ).toEqual({
    zoom: 1,
    scroll: 0,
    selection: "",
    menus: [true],
    touchAction: "none",
    overscroll: "none",
  });
});

test("Back pauses, and then leaves", async ({ arcade, page }) => {
  await arcade.open();
  await page.getByRole("link", { name: /Bed Wars/ }).tap();
  await arcade.button(/^PLAY/).tap();
  await page.goBack();
  await arcade.button("Resume").tap();
  await page.goBack();
  await expect(arcade.dialog("Paused")).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: /Bed Wars/ }).tap();

  await arcade.button(/^PLAY/).tap();
  await arcade.button("Pause").tap();
  await page.goBack();
  await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
});

test("a field stays in view when the on-screen keyboard opens", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.open();
  await arcade.press("Settings");
  await page.evaluate(() =>
    document.querySelector(".settings-grid").append(document.createElement("textarea")),
  );
  await page.getByRole("textbox").focus();
  await page.setViewportSize({ width: 390, height: 422 });
  await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 0.95 });
});

test("the screen is kept awake in play, and only then", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      locks++;
      return { release: async () => locks-- };
    };
  });
  await arcade.open(MATCH);
  for (const [button, held] of [
    ["Pause", 0],
    ["Resume", 1],
    ["Pause", 0],
    ["Restart", 1],
  ]) {
    await arcade.press(button);
    expect(await page.evaluate(() => locks)).toBe(held);
  }
  await arcade.open("#/");
  expect(await page.evaluate(() => locks)).toBe(0);
});

test("held upright, it asks for the lock, hints, and still plays", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    screen.orientation.lock = (orientation) => {
      window.askedFor = orientation;
      return Promise.reject(new Error("refused"));
    };
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.open(MATCH);
  await expect(page.getByText("Best played sideways")).toBeVisible();
  expect(await page.evaluate(() => askedFor)).toBe("landscape");
  await arcade.touch(0, 200, 700);
  await arcade.touch(0, 200, 640);
  expect((await arcade.travel()).z).toBeLessThan(-0.3);
});

test("turned upright at the result, no hint covers the closing scene", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  await arcade.autoplay("expert");
  await arcade.step(216_000);
  await expect(arcade.button("Again")).toBeVisible();
  // Read in the page, as the hint soon goes by itself.
  const visibility = page.waitForFunction(() => {
    const hint = document.querySelector(".turn-hint");
    return hint && getComputedStyle(hint).visibility;
  });
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await (await visibility).jsonValue()).toBe("hidden");
});

test("it plays without vibration, orientation lock, fullscreen, wake lock or speech", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["vibrate", "wakeLock", "getGamepads", "keyboard", "userActivation"]) {
      delete Navigator.prototype[name];
    }
    delete ScreenOrientation.prototype.lock;
    delete ScreenOrientation.prototype.unlock;
    delete Element.prototype.requestFullscreen;
    delete window.speechSynthesis;
  });
  await arcade.open(MATCH);
  await arcade.press("Pause", "Settings");
  await expect(page.getByRole("button", { name: /Haptics|Fullscreen/ })).toHaveCount(0);
  await arcade.press("Close", "Resume");
  await arcade.autoplay("expert");
  expect((await arcade.step(1200)).tick).toBe(1200);
  await arcade.open("#/");
});
