// The sizes that every screen must fit, and the check that it does.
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
export const SCREENS = [
  { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { width: 640, height: 360, insets: NONE },
  { width: 1920, height: 1080, insets: NONE },
];

/** Gives the screen its notch, and returns the check. `own` selects a game's own parts. */
export async function layoutCheck({ cdp, page }: Arcade, inset, own: string) {
  await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: inset });
  return async (name) => expect.soft(await page.evaluate(faults, { inset, own }), name).toEqual([]);
}
