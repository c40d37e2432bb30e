import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { test } from "../../../e2e/support/arcade.ts";
import {
  BEFORE_A_CHOICE,
  begin,
  FIRST_GAME,
  finishAsWinner,
  hintedSquare,
  openFile,
  pasteText,
  playTurns,
  REVERSI_MENU,
  saveWith,
  settle,
  TO_A_PASS,
  tapMoves,
  tapTile,
  tileOf,
  tournament,
  untilWeighed,
} from "./support.ts";

const VIEWPORTS = {
  upright: SIZES.upright.viewport,
  small: { width: 360, height: 640 },
  phone: SIZES.phone.viewport,
  narrow: { width: 640, height: 360 },
  desktop: SIZES.desktop.viewport,
};

/** One game serves every size, since playing it costs more than its pictures. */
async function shoot(arcade, name, sizes = Object.keys(VIEWPORTS)) {
  for (const size of sizes) {
    await arcade.page.setViewportSize(VIEWPORTS[size]);
    await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
    await settle(arcade);
    await new Camera(arcade, "reversi", size).shoot(name);
  }
  await arcade.page.setViewportSize(VIEWPORTS.upright);
  await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
  await arcade.unseen(() => arcade.step(150));
}

/** The part of the canvas between two tiles, with a tile to spare all round. */
async function around(arcade, from, to) {
  const { width, height } = arcade.page.viewportSize();
  const [[left, top], [right, bottom]] = [await tileOf(arcade, from), await tileOf(arcade, to)];
  const tile = (right - left) / (to.charCodeAt(0) - from.charCodeAt(0));
  return {
    x: (left - tile) / width,
    y: (top - tile) / height,
    width: (right - left + 2 * tile) / width,
    height: (bottom - top + 2 * tile) / height,
  };
}

test.beforeEach(({ arcade }) => arcade.preset({ quality: "high" }));

test.describe("screens", () => {
  test.use({ ...SIZES.upright, deviceScaleFactor: 1.25 });
  const DIALOG_SIZES = ["small", "narrow", "desktop"];

  test("a first game, from the menu to its review", async ({ arcade, page }) => {
    await arcade.open(REVERSI_MENU);
    await arcade.importSave(saveWith(420));
    await arcade.unseen(() => arcade.step(300));
    await shoot(arcade, "menu");
    await begin(arcade, "Play");
    await shoot(arcade, "first-move", ["upright", "narrow"]);
    await playTurns(arcade, 12);
    await hintedSquare(arcade);
    await shoot(arcade, "hint");
    await arcade.press("Pause");
    await shoot(arcade, "pause", DIALOG_SIZES);
    await arcade.press("Quit");
    await shoot(arcade, "continue", ["small", "phone"]);
    await begin(arcade, /^Continue/);

    await playTurns(arcade, Infinity, hintedSquare);
    await page.locator(".rv-waiting").last().waitFor({ state: "detached" });
    await shoot(arcade, "result");
    await arcade.press("Review");
    await untilWeighed(arcade);
    await arcade.press("Next mistake", "Next mistake");
    await shoot(arcade, "review");
    await arcade.press("Back to the result", "Menu", /^Your record/);
    await shoot(arcade, "record", DIALOG_SIZES);
  });

  test("the ladder and a puzzle", async ({ arcade }) => {
    await finishAsWinner(arcade);
    await arcade.page.locator(".rv-waiting").last().waitFor({ state: "detached" });
    await shoot(arcade, "offer", DIALOG_SIZES);
    await arcade.press("Menu", "More opponents");
    await shoot(arcade, "ladder", DIALOG_SIZES);
    await arcade.press(/^Vix/, /^Fight/, "Puzzles");
    await shoot(arcade, "puzzles", DIALOG_SIZES);
    await begin(arcade, /^Learn/);
    await shoot(arcade, "puzzle", DIALOG_SIZES);
    await playTurns(arcade, 1);
    await shoot(arcade, "puzzle-tried", DIALOG_SIZES);
  });

  test("the menu's dialogs", async ({ arcade, page }) => {
    await arcade.open(REVERSI_MENU);
    await arcade.press("Rules");
    await shoot(arcade, "rules", DIALOG_SIZES);
    await arcade.press("Close", "Settings");
    await shoot(arcade, "settings", ["narrow"]);
    await arcade.press("Close", "Paste");
    await pasteText(arcade, "1. f5 d6 2. c3 a1");
    await page.getByRole("alert").waitFor();
    await shoot(arcade, "paste", DIALOG_SIZES);
    await openFile(arcade, tournament(12));
    await arcade.dialog("12 games").waitFor();
    await shoot(arcade, "games", DIALOG_SIZES);
  });
});

test.describe("moments", () => {
  test.use({ ...SIZES.upright, deviceScaleFactor: 1.25 });

  test("a flip and a choice of flips", async ({ arcade }) => {
    const camera = new Camera(arcade, "reversi", "upright");
    await arcade.open(REVERSI_MENU);
    await begin(arcade, "Two players", "Play");
    await tapMoves(arcade, BEFORE_A_CHOICE);
    await arcade.touch(0, ...(await tileOf(arcade, "d3")));
    await settle(arcade);
    await camera.shoot("choice");
    await arcade.lift(0);
    await camera.strip("flip-strip", 3, await around(arcade, "c3", "e5"));
  });

  test("a pass", async ({ arcade, page }) => {
    const camera = new Camera(arcade, "reversi", "upright");
    await arcade.open(REVERSI_MENU);
    await begin(arcade, "Two players", "Play");
    await tapMoves(arcade, TO_A_PASS.slice(0, -1));
    await tapTile(arcade, TO_A_PASS.at(-1));
    await camera.strip("pass-strip", 4, await around(arcade, "a1", "h8"));
    // The banner has gone by now.
    await page.locator(".banner").evaluate((banner) => banner.removeAttribute("hidden"));
    await shoot(arcade, "pass", ["upright", "narrow"]);
  });
});

test("the cabinet's picture", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await arcade.open(FIRST_GAME.replace("fight", "classic"));
  await arcade.autoplay("novice");
  await arcade.stepUntil(({ panel }) => panel.moves_played >= 47, 30);
  await arcade.stepUntil(({ panel }) => panel.moves_played >= 48, 2);
  await arcade.step(14);
  await new Camera(arcade, "reversi", "").cabinet({ x: 0.355, y: 0, width: 0.6, height: 0.8 });
});
