// Presses a button with the browser's own mouse or touch events, as Playwright's `click` does, but
// for a quarter of its cost: it steps past animations and the guard against double taps.
import type { Page } from "@playwright/test";

/**
 * In the page: waits until the last button of that name can take a press, and gives the place, or
 * else what is in the way. A press that lands elsewhere after all, or too late, is swallowed, and noted.
 */
async function aim(wanted: string | RegExp) {
  const nameOf = (node) => {
    if (!(node instanceof Element)) return node.textContent;
    const { display } = getComputedStyle(node);
    if (display === "none" || node.ariaHidden === "true") return "";
    const name = node.ariaLabel ?? node.alt ?? [...node.childNodes].map(nameOf).join("");
    return display === "inline" ? name : ` ${name} `;
  };
  const isWanted = (button) => {
    if (!button.checkVisibility({ visibilityProperty: true })) return false;
    const name = nameOf(button).replace(/\s+/g, " ").trim();
    return typeof wanted === "string" ? name === wanted : wanted.test(name);
  };
  const isOff = (button) => button.matches(":disabled, [aria-disabled=true]");
  const look = () => {
    const button = [...document.querySelectorAll("button:not([role]), [role=button]")].findLast(
      isWanted,
    );
    if (!button) return "there is none";
    if (isOff(button)) return "it is disabled";
    for (const animation of document.getAnimations()) {
      const { target } = animation.effect;
      const ends = animation.effect.getComputedTiming().endTime < Infinity;
      const inTheWay = target.contains(button) || target.matches(".tap-guard");
      if (inTheWay && ends && animation.playState === "running") animation.finish();
    }
    button.scrollIntoViewIfNeeded();
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const hit = document.elementFromPoint(x, y);
    if (!button.contains(hit)) return `it is under ${hit?.cloneNode().outerHTML}`;

    const done = new AbortController();
    let missed = false;
    const watch = (event) => {
      if (event.type.startsWith("pointer"))
        missed ||= !button.contains(event.target) || isOff(button);
      if (!missed) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    };
    for (const type of ["pointerdown", "pointerup", "touchend", "click"]) {
      addEventListener(type, watch, { capture: true, passive: false, signal: done.signal });
    }
    window.pressMissed = () =>
      new Promise((tell) => setTimeout(() => tell(done.abort() ?? missed)));
    return { x, y, touch: navigator.maxTouchPoints > 0 };
  };
  for (let tries = 1; ; tries++) {
    const found = look();
    if (typeof found !== "string" || tries === 40) return found;
    await new Promise((later) => setTimeout(later, 25));
  }
}

export async function pressButton(page: Page, name: string | RegExp) {
  let obstacle = "";
  for (const end = Date.now() + 30_000; Date.now() < end && !page.isClosed(); ) {
    // The page may be reloading.
    const place = await page.evaluate(aim, name).catch(String);
    obstacle = typeof place === "string" ? place : "it keeps moving";
    if (typeof place === "string") continue;
    await (place.touch
      ? page.touchscreen.tap(place.x, place.y)
      : page.mouse.click(place.x, place.y));
    if (!(await page.evaluate(() => pressMissed()).catch(() => false))) return;
  }
  throw new Error(`Cannot press the button ${name}: ${obstacle}`);
}
