// Devices that are no gamepad, gamepads that drop out, and keys that are taken from other actions.
import { expect, MATCH, MENU, PHONE, test } from "./support/arcade.ts";

test.beforeEach(({ arcade }) => arcade.spare());

/** The page reaches the browser's list as `listed`, and makes a standard pad with `newPad()`. */
function listPads(page, count) {
  return page.addInitScript((length) => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.newPad = () => ({ mapping: "standard", axes: [0, 0, 0, 0], buttons: buttons() });
    window.listed = Array.from({ length }, newPad);
    navigator.getGamepads = () => listed;
  }, count);
}

test("a device that is no standard pad moves nothing, and a real pad beside it steers", async ({
  arcade,
  page,
}) => {
  await listPads(page, 0);
  await page.addInitScript(() => listed.push({ mapping: "", axes: [-1, -1, 0], buttons: [] }));
  await arcade.open(MATCH);
  await arcade.expectStill();
  await expect(page.locator("html")).not.toHaveAttribute("data-device", "pad");
  await page.evaluate(() => listed.push({ ...newPad(), axes: [1, 0, 0, 0] }));
  expect((await arcade.travel()).x).toBeGreaterThan(0.3);
});

test("a pad that drops out of a shared match pauses it, and the others keep their seats", async ({
  arcade,
  page,
}) => {
  await listPads(page, 3);
  await arcade.preset({ picks: { "tubbyverse.people": 4 } });
  await arcade.open("#/tubbyverse");
  await arcade.press("Start", "4-Player FFA");
  await arcade.step(1);
  /** The seats that move while the pad at that place is pushed. */
  const steeredBy = async (place) => {
    const before = (await arcade.step(30)).fighters;
    await page.evaluate((at) => listed[at].axes.splice(1, 1, -1), place);
    const after = (await arcade.step(10)).fighters;
    await page.evaluate((at) => listed[at].axes.fill(0), place);
    return after.flatMap(({ z }, seat) => (Math.abs(z - before[seat].z) > 0.3 ? [seat] : []));
  };

  await page.evaluate(() => listed.splice(0, 1, null));
  await arcade.step(1);
  const notice = arcade.dialog("Paused").getByRole("alert");
  await expect(notice).toContainText("Player 2's gamepad is disconnected");
  await arcade.press("Resume");
  expect([await steeredBy(1), await steeredBy(2)]).toEqual([[2], [3]]);

  await arcade.press("Pause");
  await page.evaluate(
    () => listed.push(newPad()) && document.dispatchEvent(new Event("gamepadconnected")),
  );
  await expect(notice).toHaveCount(0);
  await arcade.press("Resume");
  expect([await steeredBy(3), await steeredBy(1)]).toEqual([[1], [2]]);

  await page.addInitScript(() => listed.pop());
  await arcade.reload();
  await expect(notice).toContainText("Player 4's gamepad is disconnected");
});

test("someone who plays alone is paused by the loss of the pad in hand, and of no other", async ({
  arcade,
  page,
}) => {
  await listPads(page, 2);
  await arcade.open(MATCH);
  await page.evaluate(() => listed.pop());
  await arcade.step(1);
  await page.evaluate(() => listed[0].axes.fill(1));
  expect((await arcade.step(10)).tick).toBe(11);
  await page.evaluate(() => listed.pop());
  await arcade.step(1);
  await expect(arcade.dialog("Paused")).toContainText("Your gamepad is disconnected");
});

test("the player is told what would lose a key, and dialogs keep theirs", async ({
  arcade,
  page,
}) => {
  const give = async (slot, key) => {
    await arcade.press(slot);
    await page.keyboard.press(key);
    return arcade.dialog(/is in use$/);
  };
  await arcade.open(MATCH);
  await arcade.press("Pause", "Settings", "Keys");
  for (const [key, told] of [
    ["Space", /Menus and dialogs would lose it.*Mr. Dude's “Jump”/],
    ["Enter", /Menus and dialogs would lose it.*Reversi's “Place a marble”/],
    ["KeyI", /Tubbyverse's “Spawn an item” would lose it and have no key left/],
  ]) {
    await expect(await give("Pause other key: None", key)).toContainText(told);
    await page.keyboard.press("Enter");
  }
  await expect(arcade.button("Jump key: Space")).toBeVisible();

  // A swap would give Left the J that Gladiator attacks with.
  await expect(await give("Spirit Strike key: J", "KeyA")).toContainText("“Left” would lose A");
  await arcade.press("Cancel");
  await expect(arcade.button("Left key: A")).toBeVisible();
  await give("Spirit Strike key: J", "KeyA");
  await arcade.press("Take it");
  for (const slot of ["Spirit Strike key: A", "Left key: None", "Attack key: J"]) {
    await expect(arcade.button(slot)).toBeVisible();
  }
  await give("Up key: W", "KeyS");
  await expect(page.locator(".toast")).toHaveText("“Down” lost S and got W in its place.");
});

test("keys stored with Enter on Pause and Jump left keyless open mended", async ({
  arcade,
  page,
}) => {
  await arcade.preset({ keys: { pause: ["Enter", "Space"], "dude.jump": [""], up: ["KeyU"] } });
  await arcade.open(MATCH);
  await page.keyboard.press("KeyP");
  await arcade.button("Settings").press("Enter");
  await arcade.press("Keys");
  for (const slot of ["Jump key: Space", "Up key: U"]) {
    await expect(arcade.button(slot)).toBeVisible();
  }
});

test.describe("a thumb that lands as play begins gets the stick", () => {
  test.use(PHONE);

  /** Presses the button with the guard's time stopped, so that the thumb is never too late. */
  async function pressThenSteer(arcade, name) {
    const { page } = arcade;
    await arcade.button(name).tap({ trial: true });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...settings) {
        const animation = animate.apply(this, settings);
        animation.pause();
        return animation;
      };
    });
    await arcade.tap(arcade.button(name));
    await arcade.touch(0, 200, 280);
    await expect(page.locator(".joystick")).toBeVisible({ timeout: 5000 });
  }

  test("from Levels", async ({ arcade }) => {
    await arcade.open(MENU);
    await arcade.press("Levels");
    await pressThenSteer(arcade, /^Level 1:/);
  });

  test("from a question over the pause dialog", async ({ arcade }) => {
    await arcade.open("#/gladiator?continue");
    await arcade.press("Pause", "Restart");
    await pressThenSteer(arcade, "Start again");
  });
});
