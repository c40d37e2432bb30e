// Mr. Dude's arenas and controls, with real key, mouse and touch events.
import { centreOf, expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import { sized } from "../../../tests/support/scope.ts";
import {
  ARENAS,
  DUDE_MENU,
  dudeLink,
  fallOff,
  keyPlayer,
  playCarefully,
  swingOf,
  touchPlayer,
} from "./support.ts";

test.beforeEach(({ arcade }) => arcade.spare());

/** What shows, in each arena, that the player has got somewhere. */
const HEADWAY = {
  disco: ({ panel }) => panel.call?.number >= 3 && panel.call.on_it,
  bridge: ({ panel }) => panel.race?.progress > 0.25,
  hell: ({ panel }) => panel.race?.progress > 0.25,
  horror: ({ panel }) => panel.use?.progress > 0.5,
};

test.describe("with keys and mouse", () => {
  // rewards.spec.ts wins the disco with keys, and a race is run by touch below.
  for (const arena of sized(["horror"], ARENAS)) {
    test(`${arena} can be won`, async ({ arcade }) => {
      // Rivals shove and the villain is quick, so a careful player gets three tries.
      for (const seed of [1, 2, 3]) {
        await arcade.open(dudeLink(arena, seed));
        if ((await playCarefully(arcade, keyPlayer(arcade))).outcome === "win") break;
      }
      expect((await arcade.state()).outcome).toBe("win");
      await expect(arcade.button("Again")).toBeFocused();
    });
  }

  test("Space jumps, Shift dives and 1 fires a booster", async ({ arcade, page }) => {
    await arcade.open(dudeLink("disco"));
    await arcade.stepUntil(({ playing }) => playing, 60);
    await page.keyboard.press("Space");
    expect((await arcade.step(10)).grounded).toBe(false);
    await page.keyboard.press("ShiftLeft");
    expect((await arcade.step(2)).diving).toBe(true);
    await arcade.step(60);
    await page.keyboard.press("Digit1");
    await arcade.step(2);
    await expect(arcade.button("Turbo, 0 left").locator(".dd-ring")).toBeVisible();
  });

  test("Tab pauses play, and moves the focus in menus", async ({ arcade, page }) => {
    await arcade.open(DUDE_MENU);
    await page.keyboard.press("Shift+Tab");
    await expect(arcade.button("More bots")).toBeFocused();
    await arcade.open(dudeLink("disco"));
    await page.keyboard.press("Tab");
    await expect(arcade.button("Resume")).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(arcade.button("Restart")).toBeFocused();
    expect((await arcade.step(10)).tick).toBe(0);
  });

  test("a lifeline brings one back once; then one can watch, or go again", async ({
    arcade,
    page,
  }) => {
    await arcade.open(dudeLink("bridge"));
    await fallOff(arcade);
    await expect(page.locator("canvas")).toHaveCSS("filter", /saturate/);
    await arcade.press("Use a lifeline");
    expect((await arcade.step(5)).out).toBe(false);
    await arcade.press("Pause", "Restart");
    await fallOff(arcade);
    await arcade.press("No thanks");
    expect((await arcade.step(5)).outcome).toBe("loss");
    await arcade.press("Watch");
    await arcade.step(1);
    const first = (await arcade.panel()).watching;
    await arcade.press("Next player");
    await arcade.step(1);
    expect((await arcade.panel()).watching).not.toBe(first);
    await arcade.press("Again");
    expect(await arcade.state()).toMatchObject({ tick: 0, outcome: null });
  });

  test("the menu's choices reach the match, and outlive a reload and a restart", async ({
    arcade,
  }) => {
    await arcade.open(DUDE_MENU);
    await expect(arcade.button("Easy")).toHaveAttribute("aria-pressed", "true");
    await arcade.press("Hell Escape", "Hard", "More bots", "More bots", /^PLAY/);
    expect(await arcade.panel()).toMatchObject({
      mode: "hell",
      level: "hard",
      queue: { seats: 8 },
    });
    await arcade.step(10);
    await arcade.reload();
    await arcade.press("Restart");
    expect(await arcade.panel()).toMatchObject({ arena: "hell", level: "hard", queue: null });
    await arcade.stepUntil(({ playing }) => playing, 60);
    expect((await arcade.panel()).race.rivals).toHaveLength(7);
    await arcade.press("Pause", "Quit", "Quit");
    await arcade.reload();
    await expect(arcade.button("Hard")).toHaveAttribute("aria-pressed", "true");
  });
});

test("a gamepad reaches the rewards, the modes and play", async ({ arcade, page }) => {
  const push = await plugInPad(page);
  await arcade.open(DUDE_MENU);
  await push("Left", "Left", "Left");
  await expect(page.locator(".dd-menu nav :focus")).toHaveCount(1);
  await push("Up", "Up", "Up", "Up", "Down", "A");
  await expect(arcade.button("Open")).toBeFocused();
  await push("B", "Right", "A");
  await expect(arcade.button("Disco")).toHaveAttribute("aria-pressed", "true");
  await push("Down", "Down", "Down", "A");
  await expect(page.locator(".dd-use kbd")).toHaveText("Y");
  const before = await swingOf(arcade);
  await page.evaluate(() => {
    pad.axes[2] = 1;
    pad.buttons[0].pressed = true;
  });
  const after = await arcade.step(10);
  expect(after.camera_swing).toBeLessThan(before - 0.1);
  expect(after.grounded).toBe(false);
});

test.describe("on a touch screen", () => {
  test.use(PHONE);

  for (const arena of sized(["hell", "horror"], ARENAS)) {
    test(`${arena} can be played`, async ({ arcade }) => {
      await arcade.open(dudeLink(arena));
      const now = await playCarefully(arcade, touchPlayer(arcade), HEADWAY[arena]);
      expect(HEADWAY[arena](now)).toBe(true);
    });
  }

  test("the stick is the bottom left quarter, unseen, and the right half turns the camera", async ({
    arcade,
    page,
  }) => {
    await arcade.open(dudeLink("disco"));
    await arcade.stepUntil(({ playing }) => playing, 60);
    const swipe = async (x, y) => {
      const before = await arcade.step(15);
      await arcade.touch(0, x, y);
      await arcade.touch(0, x + 50, y);
      const after = await arcade.step(12);
      await expect(page.locator(".joystick")).toHaveCount(0);
      await arcade.lift(0);
      const walked = Math.hypot(after.player.x - before.player.x, after.player.z - before.player.z);
      return {
        walks: walked > 0.5,
        turns: Math.abs(after.camera_swing - before.camera_swing) > 0.1,
      };
    };
    expect(await swipe(250, 150)).toEqual({ walks: false, turns: false });
    expect(await swipe(340, 220)).toEqual({ walks: false, turns: true });
    expect(await swipe(250, 200)).toEqual({ walks: true, turns: false });
  });

  test("a second finger jumps as it lands, and the landing buzzes for 50 ms", async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (milliseconds) => buzzes.push(milliseconds);
    });
    await arcade.open(dudeLink("disco"));
    await page.touchscreen.tap(100, 120);
    await arcade.step(30);
    await page.evaluate(() => buzzes.splice(0));
    await arcade.touch(0, 150, 280);
    await arcade.touch(0, 150, 255);
    await arcade.touch(1, ...(await centreOf(arcade.button("Jump"))));
    const { x, z } = await arcade.travel(12);
    expect(Math.hypot(x, z)).toBeGreaterThan(0.2);
    expect((await arcade.state()).grounded).toBe(false);
    await arcade.cancelTouches();
    await arcade.stepUntil(({ grounded }) => grounded, 3);
    expect(new Set(await page.evaluate(() => buzzes))).toEqual(new Set([50]));
  });

  test("a thumb still hammering Jump presses nothing that takes its place", async ({
    arcade,
    page,
  }) => {
    await arcade.open(dudeLink("bridge"));
    const jump = await centreOf(arcade.button("Jump"));
    // With time stopped, each tap follows hard on the last and the guard never runs out.
    await page.evaluate(() => {
      const stopped = performance.now();
      performance.now = () => stopped;
      window.guarded = 0;
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        if (this.className === "tap-guard" && ++guarded) animation.pause();
        return animation;
      };
    });
    await page.touchscreen.tap(...jump);
    await fallOff(arcade);
    await arcade.stepUntil(({ outcome }) => outcome, 120);
    await expect(arcade.button("Again")).toBeVisible();
    const before = await page.evaluate(() => guarded);
    await page.touchscreen.tap(...(await centreOf(arcade.button("Again"))));
    expect(await page.evaluate(() => guarded)).toBe(before + 1);
    expect((await arcade.state()).outcome).toBe("loss");
  });

  test("E is there, above Jump, only near something to use", async ({ arcade, page }) => {
    const use = page.locator(".dd-use");
    await arcade.open(dudeLink("horror"));
    await expect(use).toHaveCount(0);
    await playCarefully(
      arcade,
      touchPlayer(arcade),
      ({ should_use, panel }) => should_use && panel.use,
    );
    const [above, jump] = [await use.boundingBox(), await arcade.button("Jump").boundingBox()];
    expect(above.y + above.height).toBeLessThan(jump.y);
    expect(above.width).toBeLessThan(jump.width);
    await arcade.tap(use);
    await arcade.step(12);
    expect((await arcade.panel()).use.progress).toBeGreaterThan(0);
  });
});
