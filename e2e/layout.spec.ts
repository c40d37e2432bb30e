import { centreOf, expect, MATCH, MENU, PHONE, test } from "./support/arcade.ts";

/** What is too small, outside the safe area, cut off or overlapping, on the topmost screen. */
function faults(inset) {
  const screen = [...document.querySelectorAll("[data-menu]")].at(-1) ?? document.body;
  const parts =
    "button, a, input, h1, .counter, .ribbon, .bw-vitals, .bw-objective > *, .bw-hint, .practice";
  const shown = [...screen.querySelectorAll(parts)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }),
  );
  const nameOf = (part) => part.getAttribute("aria-label") ?? part.textContent;
  const found = [];
  for (const [index, part] of shown.entries()) {
    const box = part.getBoundingClientRect();
    if (part.matches("button, a, input") && Math.min(box.width, box.height) < 44) {
      found.push(`${nameOf(part)} is small`);
    }
    const frame = (part.closest(".settings-page") ?? part).getBoundingClientRect();
    const gaps = {
      left: frame.left,
      top: frame.top,
      right: innerWidth - frame.right,
      bottom: innerHeight - frame.bottom,
    };
    for (const [side, gap] of Object.entries(gaps)) {
      if (gap < inset[side] - 0.5) found.push(`${nameOf(part)} is past the ${side}`);
    }
    for (const other of shown.slice(index + 1)) {
      const next = other.getBoundingClientRect();
      const wide = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const high = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (wide > 1 && high > 1) found.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  for (const sheet of screen.querySelectorAll(".dialog-body, .result-sheet, .shop-card")) {
    if (sheet.scrollHeight > sheet.clientHeight + 1 || sheet.scrollWidth > sheet.clientWidth + 1) {
      found.push(`${sheet.className} is cut off`);
    }
  }
  return found;
}

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = [
  { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { width: 640, height: 360, insets: NONE },
  { width: 1920, height: 1080, insets: NONE },
];

test.beforeEach(({ arcade }) => arcade.preset({ quality: "low", reduced_motion: true }));

for (const { width, height, insets } of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...(width < 1000 && PHONE), viewport: { width, height } });

    test("every screen fits the safe area, with nothing overlapping", async ({ arcade, page }) => {
      const check = async (name) =>
        expect.soft(await page.evaluate(faults, insets), name).toEqual([]);
      await arcade.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await arcade.open();
      await check("hub");
      await arcade.importSave();
      for (const name of ["Settings", "Keys", "Save"]) {
        await arcade.press(name);
        await check(name);
      }
      await arcade.open(MENU);
      await check("menu");
      for (const name of ["Levels", "Upgrades"]) {
        await arcade.press(name);
        await check(name);
        await arcade.press("Close");
      }
      await arcade.open(MATCH);
      await check("first prompt");
      await arcade.open("#/bedwars?mode=campaign&level=4&seed=1");
      await arcade.autoplay("expert");
      await arcade.stepUntil(({ picking }) => picking, 20);
      await check("perks");
      await arcade.stepUntil(({ panel }) => panel.boss && !panel.offer, 120);
      await check("boss");
      await arcade.press("Pause");
      await check("pause");
      await arcade.press("Resume");
      await arcade.step(216_000);
      await check("result");
    });
  });
}

test.describe("turning the phone", () => {
  test.use(PHONE);

  test("refits the canvas and the stick's half, even while paused", async ({ arcade, page }) => {
    await arcade.open(MATCH);
    await arcade.press("Pause");
    await page.setViewportSize({ width: 360, height: 640 });
    const canvas = page.locator("canvas");
    await expect
      .poll(() => canvas.evaluate(({ width, height }) => width / height))
      .toBeCloseTo(360 / 640);
    expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
    await arcade.press("Resume");
    await arcade.touch(0, 180, 310);
    await expect(page.locator(".joystick")).toHaveCount(0);
    await arcade.touch(1, 180, 330);
    expect(await centreOf(page.locator(".joystick"))).toEqual(
      [180, 330].map((at) => expect.closeTo(at, 0)),
    );
  });
});
