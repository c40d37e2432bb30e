// Every screen of Reversi fits every size, and axe finds nothing on it.
import { expect, PHONE, saveFile, test } from "../../../e2e/support/arcade.ts";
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

/** A fight with four squares left. */
const MOVES = `e6/e5 f6/e5 f5/e5 f4/e4 f3/e4 f2/f3 g7/f6 d6/d5 f1/f2 g5/f5 g6/f5 f7/e6 g4/g5 h5/g5
  c3/d4 e3/e4 e7/f7 h7/g6 c5/d6 c4/d4 d7/e6 h8/g7 b3/c4 e8/e7 g3/f4 h3/g3 d8/e7 h4/g4 d3/e4 c8/d8
  h6/g6 a3/b3 g8/g7 c6/d7 h2/h3 h1/h2 c7/c6 g1/f2 g2/g3 e1/f1 e2/e3 b8/c7 a2/b3 a1/a2 b7/c7 a8/b7
  a7/b7 a6/a7 d2/e2 c2/d2 b6/b7 a5/b6 a4/a5 f8/g8 b5/b6 b4/c5`.split(/\s+/);
const NEARLY_OVER = {
  id: "game:given",
  kind: "game",
  number: 9,
  mode: "fight",
  level: "intermediate",
  moves: MOVES.join(" "),
  played: MOVES.length,
};
const FRIENDLY = { id: "friendly:1", kind: "friendly", moves: "e6/e5", played: 1 };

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
  await arcade.fixSeeds();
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
  await arcade.importSave(saveFile([NEARLY_OVER, FRIENDLY], "reversi", 2));
  await begin(arcade, /^Continue/);
  await playTurns(arcade, 4);
  await expect(page.locator(".rv-earned")).toBeVisible();
  await check(arcade, "result");
  await arcade.press("Review");
  await untilWeighed(arcade);
  await arcade.press("Next mistake");
  await check(arcade, "review");
  await arcade.press("Back to the result", "Menu", /^Your record/);
  await check(arcade, "record");
  await arcade.press("Opponents and rating");
  await check(arcade, "ladder");
  await arcade.press(/^Truffle/);
  await check(arcade, "seasoned menu");
  await arcade.press("Puzzles");
  await check(arcade, "puzzles");
  await begin(arcade, /^Learn/);
  await check(arcade, "puzzle");
  await playTurns(arcade, 1);
  await check(arcade, "tried puzzle");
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
