// The sizes that every screen must fit, and the check that it does.
import { readFileSync } from "node:fs";
import { type Arcade, expect } from "./arcade.ts";

/**
 * What is too small, outside the safe area, cut off or overlapping, on the topmost screen. Where
 * the screen `scrolls`, it is enough that each part can be brought wholly into view.
 */
function faults({ inset, own, scrolls }) {
  const screen = [...document.querySelectorAll("[data-menu]")].at(-1) ?? document.body;
  const parts = `button, a, input, h1, .counter, .ribbon, .hint, .practice, ${own}`;
  const shown = [...screen.querySelectorAll(parts)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }),
  );
  const nameOf = (part) => part.getAttribute("aria-label") ?? part.textContent;
  const found = [];

  /** Where the part can be seen along one axis, and the nearest box that scrolls it there. */
  const reach = (part, [start, end, overflow, size, offset]) => {
    let { [start]: from, [end]: to } = part.getBoundingClientRect();
    let scroller = null;
    for (let box = part.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      const frame = box.getBoundingClientRect();
      if (style[overflow] === "auto" && (scrolls || box.matches(".settings-page, [data-list]"))) {
        if (from + box[offset] < frame[start] - 1) found.push(`${nameOf(part)} is out of reach`);
        if (box[`scroll${size}`] > box[`client${size}`]) {
          [from, to] = [frame[start], frame[end]];
          scroller ??= box;
        }
      } else if (scrolls && style[overflow] !== "visible" && to > frame[end] + 1) {
        found.push(`${nameOf(part)} is cut off at the ${end}`);
      }
    }
    return { from, to, scroller };
  };
  const placed = shown.map((part) => ({
    part,
    box: part.getBoundingClientRect(),
    x: reach(part, ["left", "right", "overflowX", "Width", "scrollLeft"]),
    y: reach(part, ["top", "bottom", "overflowY", "Height", "scrollTop"]),
  }));

  for (const [index, { part, box, x, y }] of placed.entries()) {
    if (part.matches("button, a, input") && Math.min(box.width, box.height) < 44) {
      found.push(`${nameOf(part)} is small`);
    }
    const gaps = {
      left: x.from,
      top: y.from,
      right: innerWidth - x.to,
      bottom: innerHeight - y.to,
    };
    for (const [side, gap] of Object.entries(gaps)) {
      if (gap < inset[side] - 0.5) found.push(`${nameOf(part)} is past the ${side}`);
    }
    for (const other of placed.slice(index + 1)) {
      if (scrolls && other.y.scroller !== y.scroller) continue;
      const wide = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const high = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (wide > 1 && high > 1) found.push(`${nameOf(part)} overlaps ${nameOf(other.part)}`);
    }
  }
  for (const sheet of screen.querySelectorAll(".dialog-body, .result-sheet, .shop-card")) {
    const isTall = sheet.scrollHeight > sheet.clientHeight + 1;
    const mayScroll = scrolls && getComputedStyle(sheet).overflowY === "auto";
    if ((isTall && !mayScroll) || sheet.scrollWidth > sheet.clientWidth + 1) {
      found.push(`${sheet.className} is cut off`);
    }
  }
  return found;
}

/** Text on the topmost screen that is under 12 px, or that runs out of the side of its button. */
function textFaults() {
  const screen = [...document.querySelectorAll("[data-menu]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  const found = [];
  // The root's own opacity is the veil's.
  const isClear = (part) =>
    part !== document.documentElement &&
    (getComputedStyle(part).opacity === "0" || isClear(part.parentElement));
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const seen = parent.checkVisibility({ visibilityProperty: true }) && !isClear(parent);
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (!data.trim() || !seen || size === 0 || parent.closest(".unseen")) continue;
    // A drawing scales its text.
    const { a, b } = parent.getScreenCTM?.() ?? { a: 1, b: 0 };
    if (size * Math.hypot(a, b) < 11.95) found.push(`${data} is under 12 px`);
    const button = parent.closest("button");
    const style = getComputedStyle(parent);
    // A caption may be hung outside its button, and a long name cut short.
    const hangs = (part) =>
      part !== button &&
      (getComputedStyle(part).position === "absolute" || hangs(part.parentElement));
    if (!button || hangs(parent) || style.overflowX !== "visible") continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const [text, room] = [range.getBoundingClientRect(), button.getBoundingClientRect()];
    if (Math.max(room.left - text.left, text.right - room.right) > 2) {
      found.push(`${data} runs out of its button`);
    }
  }
  return found;
}

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
/** `font` is the browser's default size. */
const SCREENS = [
  { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { width: 1920, height: 1080 },
  { width: 390, height: 664, scrolls: true },
  { width: 360, height: 640, scrolls: true },
  { width: 320, height: 568, scrolls: true },
  { width: 390, height: 844, scrolls: true, font: 32 },
  { width: 844, height: 390, scrolls: true, font: 32 },
  { width: 640, height: 360 },
];
export const SMALL_UPRIGHT = { width: 360, height: 640 };

/** What axe finds on the page. */
export async function violations(arcade: Arcade) {
  const { page } = arcade;
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  }
  // A HUD that stays up behind a menu lies in no landmark.
  const options = { resultTypes: ["violations"], rules: { region: { enabled: false } } };
  const { violations } = await arcade.unveiled(() =>
    page.evaluate(
      (chosen) => window.axe.run(chosen).then(({ violations }) => ({ violations })),
      options,
    ),
  );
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
export function screenCheck(arcade: Arcade, own: string, { last, also }: Checks = {}) {
  const { cdp, page } = arcade;
  return async (name: string) => {
    if (await page.locator("[data-menu]").count()) {
      expect.soft(await violations(arcade), name).toEqual([]);
    }
    let before = { insets: null, font: null };
    for (const size of last ? [...SCREENS, last] : SCREENS) {
      const { width, height, insets = NONE, scrolls = false, font = 16 } = size;
      const place = `${name} at ${width}×${height}, ${font} px`;
      // Each of these has Chromium work out every style again.
      await Promise.all([
        page.setViewportSize({ width, height }),
        insets !== before.insets && cdp.send("Emulation.setSafeAreaInsetsOverride", { insets }),
        font !== before.font && cdp.send("Page.setFontSizes", { fontSizes: { standard: font } }),
      ]);
      before = { insets, font };
      const given = JSON.stringify({ inset: insets, own, scrolls });
      const look = (): Promise<string[]> =>
        page.evaluate(`(${takeUp})("${width > 1000 ? "keys" : "touch"}")
          .then(() => [...(${faults})(${given}), ...(${textFaults})()])`);
      let found = await look();
      // What is pinned to the scene follows a new size only once the scene has been drawn at it.
      for (let frames = 0; frames < 2 && found.length > 0; frames++) found = await look();
      expect.soft(found, place).toEqual([]);
      if (font === 16) await also?.(place, width, height);
    }
  };
}
