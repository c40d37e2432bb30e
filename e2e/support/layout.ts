// The sizes that every screen must fit, and the check that it does.
import axe from "axe-core";
import { type Arcade, expect } from "./arcade.ts";

/** What is too small, outside the safe area, cut off or overlapping, on the topmost screen. */
function faults({ inset, own }) {
  const screen = [...document.querySelectorAll("[data-menu]")].at(-1) ?? document.body;
  const parts = `button, a, input, h1, .counter, .ribbon, .hint, .practice, ${own}`;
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
  { width: 1920, height: 1080, insets: NONE },
  { width: 640, height: 360, insets: NONE },
];
export const SMALL_UPRIGHT = { width: 360, height: 640, insets: NONE };

/** What axe finds on the page. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // A HUD that stays up behind a menu lies in no landmark.
  const options = { resultTypes: ["violations"], rules: { region: { enabled: false } } };
  const { violations } = await page.evaluate((chosen) => window.axe.run(chosen), options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
  );
}

/** The prompts follow the device that was used last. The game takes no notice of either event. */
function takeUp(device) {
  dispatchEvent(device === "keys" ? new KeyboardEvent("keydown") : new PointerEvent("pointerdown"));
  return new Promise(requestAnimationFrame);
}

interface Checks {
  /** A further size, which the page is left at. */
  last?: typeof SMALL_UPRIGHT;
  /** A game's own check at each size. */
  also?(place: string, width: number, height: number): Promise<void>;
}

/**
 * Gives a check of the screen that is up, at every size: by touch on the phones and by keys on the
 * desktop. Axe reads it too if it is a menu. `own` selects a game's own parts.
 */
export function screenCheck({ cdp, page }: Arcade, own: string, { last, also }: Checks = {}) {
  return async (name: string) => {
    if (await page.locator("[data-menu]").count()) {
      expect.soft(await violations(page), name).toEqual([]);
    }
    for (const { width, height, insets } of last ? [...SCREENS, last] : SCREENS) {
      const place = `${name} at ${width}×${height}`;
      await page.setViewportSize({ width, height });
      await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await page.evaluate(takeUp, width > 1000 ? "keys" : "touch");
      await also?.(place, width, height);
      expect.soft(await page.evaluate(faults, { inset: insets, own }), place).toEqual([]);
    }
  };
}
