// Every screen of Reversi fits every size, and axe finds nothing on it.
import { expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { SMALL_UPRIGHT, screenCheck } from "../../../e2e/support/layout.ts";
import {
  begin,
  FIRST_GAME,
  pasteText,
  playTurns,
  REVERSI_MENU,
  settle,
  untilWeighed,
} from "./support.ts";

const PARTS = `.rv-window, .rv-plate, .rv-status, .rv-final, .rv-reason, .rv-earned, .rv-climb,
  .rv-caption, .rv-legend, .rv-noticed`;

/** Text that is wider or taller than the box that it was given. */
function spills() {
  const boxes = "button, .rv-name, .rv-status, .rv-coach, .rv-caption, .rv-legend, .rv-verdict";
  return [...document.querySelectorAll(boxes)]
    .filter((box) => !box.querySelector(":scope > kbd"))
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2,
    )
    .map((box) => box.textContent);
}

/** Checks the screen that is up at every size, ending on the smallest upright one. */
async function check(arcade, name, upright = (_width) => {}) {
  const { page } = arcade;
  const also = async (place, width, height) => {
    expect.soft(await page.evaluate(spills), place).toEqual([]);
    if (width < height) await upright(width);
  };
  await screenCheck(arcade, PARTS, { last: SMALL_UPRIGHT, also })(name);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await settle(arcade);
}

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });
test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
});

test("the menu, its dialogs, a game, its result and its review", async ({ arcade, page }) => {
  await arcade.open(REVERSI_MENU);
  await check(arcade, "menu");
  await arcade.press("Rules");
  await check(arcade, "rules");
  await arcade.press("Close", "Paste");
  await pasteText(arcade, "f5 a1");
  await page.getByRole("alert").waitFor();
  await check(arcade, "paste");
  await begin(arcade, "Close", "Intermediate", "Play");
  await playTurns(arcade, 1);
  await check(arcade, "game");
  await arcade.press("Pause");
  await check(arcade, "pause");
  await arcade.press("Quit");
  await check(arcade, "continue");
  await begin(arcade, /^Continue/);
  await playTurns(arcade);
  await check(arcade, "result");
  await arcade.press("Review");
  await untilWeighed(arcade);
  await arcade.press("Next mistake");
  await check(arcade, "review");
  await arcade.press("Back to the result", "Menu", /^Your record/);
  await check(arcade, "record");
});

test("upright, the board fills the width, under the score and over Reset", async ({
  arcade,
  page,
}) => {
  await arcade.open(FIRST_GAME);
  await check(arcade, "practice", async (width) => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { tiles } = await settle(arcade);
    expect((8 / 7) * (tiles[63].x - tiles[56].x)).toBeGreaterThan(0.86 * width);
    expect((await page.locator(".rv-plates").boundingBox()).y).toBeLessThan(tiles[0].y);
    expect((await arcade.button("Reset").boundingBox()).y).toBeGreaterThan(tiles[63].y);
  });
});
