// What the browser does to a page for its reader: dark mode, translation, contrast and zoom.

import { REVERSI_MENU } from "../games/reversi/e2e/support.ts";
import { expect, GAMES, MATCH, test } from "./support/arcade.ts";

test.beforeEach(({ arcade }) => arcade.spare());

test("forced dark mode leaves a menu as it is", async ({ arcade, page }) => {
  // As on a phone. Told that light is preferred, Chromium's emulation lets no page opt out.
  await page.emulateMedia({ colorScheme: "dark" });
  await arcade.open(REVERSI_MENU);
  await arcade.button("Play a friend").waitFor();
  const before = await arcade.screenshot();
  await arcade.cdp.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await arcade.screenshot()).equals(before)).toBe(true);
});

/** As Chrome does it. The marks show which text is still the translator's. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((node) => node.data && !node.parentElement.closest("font"))) {
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
    text.replaceWith(font);
  }
}

for (const game of GAMES) {
  test(`${game}'s HUD says the same on a translated page`, async ({ arcade, page }) => {
    const told = async (translating) => {
      await arcade.open();
      await arcade.open(`#/${game}?seed=1`);
      await arcade.autoplay("expert");
      const said = [];
      for (let look = 0; look < 6; look++) {
        if (translating) await page.evaluate(translate);
        await arcade.step(200);
        said.push(await page.locator(".overlay, .result").first().textContent());
      }
      return said;
    };
    const plain = await told(false);
    const translated = await told(true);
    expect(new Set(plain).size).toBeGreaterThan(1);
    expect(translated.map((text) => text.replace(/[«»]/g, ""))).toEqual(plain);
    expect(translated.join()).toContain("«");
  });
}

/** How light, from 0 to 255, are the pixels at these shares of the element's width and height. */
async function lightnessOf(arcade, locator, ...points) {
  const picture = (await arcade.screenshot(locator)).toString("base64");
  return locator.page().evaluate(
    async ([bytes, shares]) => {
      const blob = new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]);
      const image = await createImageBitmap(blob);
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return shares.map(([x, y]) =>
        pen
          .getImageData(x * image.width, y * image.height, 1, 1)
          .data.slice(0, 3)
          .reduce((sum, part) => sum + part / 3, 0),
      );
    },
    [picture, points],
  );
}

for (const colorScheme of ["dark", "light"] as const) {
  test(`${colorScheme} high contrast shows labels, icons, choices and a bar's fill`, async ({
    arcade,
    page,
  }) => {
    const expectApart = ([one, other]) => expect(Math.abs(one - other)).toBeGreaterThan(90);
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    await arcade.open(MATCH);
    await expect(page.locator(".bw-ware").first()).toHaveCSS("-webkit-text-stroke-width", "0px");
    const bar = page.locator(".bw-life");
    await bar.evaluate(({ style }) => style.setProperty("--fill", "50%"));
    expectApart(await lightnessOf(arcade, bar, [0.15, 0.5], [0.9, 0.5]));
    // One of the icon's two bars, and the button beside it.
    expectApart(await lightnessOf(arcade, arcade.button("Pause"), [0.41, 0.45], [0.18, 0.45]));

    await arcade.open(REVERSI_MENU);
    const corner = async (name) => (await lightnessOf(arcade, arcade.button(name), [0.15, 0.3]))[0];
    expectApart([await corner("Beginner"), await corner("Advanced")]);
  });
}

/** The size of each text on the topmost menu, but for the logo, which fills its width already. */
function textSizes() {
  const menu = [...document.querySelectorAll("[data-menu]")].at(-1);
  const walker = document.createTreeWalker(menu, NodeFilter.SHOW_TEXT);
  const sizes = {};
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest("h1, .gl-title, .ribbon"))
      continue;
    sizes[data] = Number.parseFloat(getComputedStyle(parent).fontSize);
  }
  return sizes;
}

test("200% zoom and a doubled default font make menus' text half as large again", async ({
  arcade,
  page,
}) => {
  const sizesAt = async (width, height, standard) => {
    await page.setViewportSize({ width, height });
    await arcade.cdp.send("Page.setFontSizes", { fontSizes: { standard } });
    return page.evaluate(textSizes);
  };
  for (const link of ["", ...GAMES.map((game) => `#/${game}`)]) {
    await arcade.open(link);
    await page.locator("[data-menu]").waitFor();
    for (const [width, height] of [
      [1920, 1080],
      [1920, 940],
      [1366, 650],
      [1280, 720],
    ]) {
      const usual = Object.entries(await sizesAt(width, height, 16));
      const zoomed = await sizesAt(width / 2, height / 2, 16);
      const large = await sizesAt(width, height, 32);
      const short = usual.filter(
        ([text, size]) => Math.min(2 * zoomed[text], large[text]) < 1.499 * size,
      );
      expect(usual.length).toBeGreaterThan(3);
      expect.soft(short, `${link} at ${width}×${height}`).toEqual([]);
    }
  }
});

test.describe("with large text on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a swipe that begins on a button scrolls the menu, and presses nothing", async ({
    arcade,
    page,
  }) => {
    await arcade.cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await arcade.open(REVERSI_MENU);
    await arcade.button(/^Brawl/).tap({ trial: true });
    const { x, y } = await arcade.button(/^Brawl/).boundingBox();
    for (let down = 0; down < 300; down += 30) await arcade.touch(0, x + 20, y + 20 - down);
    await arcade.lift(0);
    expect((await arcade.button(/^Brawl/).boundingBox()).y).toBeLessThan(y - 150);
    await expect(arcade.button(/^Fight/)).toHaveAttribute("aria-pressed", "true");
    await arcade.press("Play");
    await expect(page.locator(".rv-hud")).toBeInViewport({ ratio: 1 });
  });
});
