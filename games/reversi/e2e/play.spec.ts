// Playing Reversi by touch, keys and gamepad.
import { execFileSync } from "node:child_process";
import { expect, PROGRAM, test } from "../../../e2e/support/arcade.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import {
  BEFORE_A_CHOICE,
  begin,
  FIRST_GAME,
  hintedSquare,
  marbleAt,
  playTurns,
  REVERSI_MENU,
  saveWith,
  settle,
  squareIndex,
  TO_A_PASS,
  tapMoves,
  tapTile,
  tileOf,
  UPRIGHT,
  untilTurn,
} from "./support.ts";

const movesPlayed = async (arcade) => (await arcade.panel()).moves_played;

function withMotion(page) {
  const settings = JSON.stringify({ quality: "low", reduced_motion: false });
  return page.addInitScript((text) => localStorage.setItem("pentacade.settings", text), settings);
}

test.use(UPRIGHT);
test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

test("a whole game by taps ends in a result, and its points, rank and record are saved", async ({
  arcade,
  page,
}) => {
  await withMotion(page);
  await arcade.open(REVERSI_MENU);
  await arcade.importSave(saveWith(499));
  await begin(arcade, "Play");
  await expect(page.locator(".hint")).toHaveText(/^Tap a marked tile/);
  const tips = new Set();
  await playTurns(arcade, Infinity, async () => {
    tips.add(await page.locator(".rv-coach").textContent());
    return (await arcade.state()).legal[0];
  });
  expect([...tips].join()).toMatch(/making the other side pass.*More corners wins/);

  const { outcome, result, yellow, blue } = await arcade.panel();
  const headline = { win: "You win!", draw: "Draw", loss: "Pip wins" }[outcome];
  await expect(page.getByRole("heading")).toHaveText(headline);
  await expect(page.locator(".rv-final")).toHaveText(`${yellow.discs} – ${blue.discs}`);
  await expect(page.locator(".rv-lines li")).toHaveCount(result.lines.length);
  await expect(page.locator(".rv-total b")).toHaveText(`+${result.points.toLocaleString("en")}`);
  await expect(page.locator(".rv-climb")).toHaveText(/Clay.*New rank!/);
  await expect(page.locator(".rv-against")).toContainText(`1 ${outcome}`);

  await arcade.reload();
  const points = (499 + result.points).toLocaleString("en");
  await expect(page.locator(".rv-rank small")).toHaveText(new RegExp(`^${points} /`));
  await expect(arcade.button(/Beginner$/)).toContainText(`Won ${Number(outcome === "win")} of 1`);
  await expect(arcade.button(/^Continue/)).toHaveCount(0);
});

test("a wrong tap plays nothing, and a move anywhere on its tile vibrates for 20 ms", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (milliseconds) => buzzes.push(milliseconds);
  });
  await arcade.open(FIRST_GAME);
  const { board } = await settle(arcade);
  expect((await tapTile(arcade, "a1")).board).toBe(board);
  expect((await arcade.panel()).news.at(-1).kind).toBe("refusal");
  expect(await page.evaluate(() => buzzes.splice(0))).not.toContain(20);

  const [[x, y], [nextX, nextY]] = [await tileOf(arcade, "d3"), await tileOf(arcade, "c2")];
  await page.touchscreen.tap(x + 0.42 * (nextX - x), y + 0.42 * (nextY - y));
  await arcade.step(2);
  expect(await marbleAt(arcade, "d3")).toBe("X");
  expect(await page.evaluate(() => buzzes)).toEqual([20]);
});

test("a tap flips on the longest line, a drag picks another, and a cancelled touch plays nothing", async ({
  arcade,
}) => {
  const flipped = async () => [await marbleAt(arcade, "d4"), await marbleAt(arcade, "e4")];
  await arcade.open(REVERSI_MENU);
  await begin(arcade, "Two players", "Play");
  await tapMoves(arcade, [...BEFORE_A_CHOICE, "d3"]);
  expect(await flipped()).toEqual(["X", "O"]);
  await arcade.press("Undo");
  await untilTurn(arcade);

  await arcade.touch(0, ...(await tileOf(arcade, "d3")));
  await arcade.cancelTouches();
  await arcade.step(5);
  expect(await movesPlayed(arcade)).toBe(4);

  await arcade.touch(0, ...(await tileOf(arcade, "d3")));
  await arcade.touch(0, ...(await tileOf(arcade, "e4")));
  await arcade.lift(0);
  await arcade.step(2);
  expect(await flipped()).toEqual(["O", "X"]);
});

test("two players take turns, and a forced pass is announced without blocking the board", async ({
  arcade,
  page,
}) => {
  await arcade.open(REVERSI_MENU);
  await begin(arcade, "Two players", "Play");
  await tapMoves(arcade, TO_A_PASS.slice(0, 1));
  await expect(page.locator(".rv-turn")).toHaveText("Blue's turn");
  await tapMoves(arcade, TO_A_PASS.slice(1));
  await expect(page.locator(".banner")).toHaveText("Blue must pass!");
  await expect(page.locator(".banner")).toHaveCSS("pointer-events", "none");
  await expect(page.getByRole("log")).toContainText(/Blue.* pass/);
  await expect(page.getByRole("img", { name: /^Blue.* 0 moves$/ })).toBeVisible();
  await expect(page.locator(".rv-turn")).toHaveText("Yellow's turn");
  await playTurns(arcade, 1);
  expect(await movesPlayed(arcade)).toBe(TO_A_PASS.length + 1);
});

test("undo takes back a move and its reply, redo restores both, and a hint is legal", async ({
  arcade,
}) => {
  await arcade.open(FIRST_GAME);
  const before = await settle(arcade);
  await expect(arcade.button("Undo")).toBeDisabled();
  await playTurns(arcade, 1);
  const after = await arcade.state();
  await arcade.press("Undo");
  expect((await untilTurn(arcade)).board).toBe(before.board);
  await arcade.press("Redo");
  expect((await untilTurn(arcade)).board).toBe(after.board);
  await arcade.press("Hint");
  await arcade.stepUntil(({ panel }) => panel.news.at(-1).kind === "hint", 5);
  expect(after.legal.join()).toContain(await hintedSquare(arcade));
});

test("as blue the computer opens, and the picks and the game survive a reload", async ({
  arcade,
}) => {
  await arcade.open(REVERSI_MENU);
  await begin(arcade, /^Brawl/, /^Play second/, "Play");
  expect(await arcade.panel()).toMatchObject({ mode: "brawl", turn: "blue", moves_played: 1 });
  await playTurns(arcade, 2);
  const { transcript } = await arcade.state();

  await arcade.reload();
  expect((await begin(arcade, "Resume")).transcript).toBe(transcript);
  await arcade.press("Pause", "Quit");
  await arcade.step(0);
  await arcade.reload();
  for (const name of [/^Brawl/, /^Play second/]) {
    await expect(arcade.button(name)).toHaveAttribute("aria-pressed", "true");
  }
  expect(await begin(arcade, /^Continue/)).toMatchObject({ transcript, turn: "blue" });
});

test("a reset, a restart or another level asks first only when several moves would be lost", async ({
  arcade,
}) => {
  await arcade.open(REVERSI_MENU);
  await begin(arcade, "Play");
  await playTurns(arcade, 1);
  await begin(arcade, "Reset");
  expect(await movesPlayed(arcade)).toBe(0);
  await playTurns(arcade, 3);
  await arcade.press("Reset", "Keep it", "Pause", "Restart", "Keep it", "Resume");
  expect(await movesPlayed(arcade)).toBe(6);
  await begin(arcade, "Undo");
  await arcade.press("Reset", "Keep it");
  await begin(arcade, "Intermediate", "Start again");
  expect(await arcade.panel()).toMatchObject({ level: "intermediate", moves_played: 0 });
});

for (const worker of ["loads", "cannot load"]) {
  test(`a linked game equals the command line's when the worker ${worker}`, async ({
    arcade,
    page,
  }) => {
    let asked = false;
    await page.route("**/search-worker*", (route) => {
      asked = true;
      return worker === "loads" ? route.continue() : route.abort();
    });
    await arcade.open(FIRST_GAME);
    await arcade.autoplay("expert");
    const state = await arcade.step(216_000);
    const flags = "sim reversi --mode fight --level beginner --seed 1 --player expert".split(" ");
    const { hash } = JSON.parse(execFileSync(PROGRAM, flags, { encoding: "utf8" }));
    expect(state).toMatchObject({ outcome: expect.any(String), hash });
    expect(asked).toBe(true);
  });
}

test.describe("on the running clock", () => {
  test("a reset while Advanced thinks in its worker ends the search", async ({ arcade, page }) => {
    // Reset is pressed as the first question leaves, since a tap could come after the answer.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request, ...rest) {
        postMessage.call(this, request, ...rest);
        if (!request.question || window.thinker) return;
        window.thinker = this;
        this.addEventListener("message", () => Object.assign(this, { answered: true }));
        queueMicrotask(() => document.querySelector(".rv-restart > button").click());
      };
    });
    await arcade.open(FIRST_GAME.replace("beginner", "advanced"), "?debug");
    await settle(arcade);
    await page.touchscreen.tap(...(await tileOf(arcade, "d3")));
    await page.waitForFunction(() => window.thinker && pentacade.state().tick > 90);
    expect(await movesPlayed(arcade)).toBe(0);
    await page.touchscreen.tap(...(await tileOf(arcade, "f5")));
    await expect.poll(() => movesPlayed(arcade)).toBe(2);
    expect((await arcade.state()).transcript).toMatch(/^fight: f5/);
    expect(await page.evaluate(() => thinker.answered)).toBeUndefined();
  });

  test("a still board draws nothing and animates nothing", async ({ arcade, page }) => {
    await withMotion(page);
    await arcade.withoutStandIns();
    await page.addInitScript(() => {
      window.draws = 0;
      for (const kind of ["Arrays", "Elements", "ArraysInstanced", "ElementsInstanced"]) {
        WebGL2RenderingContext.prototype[`draw${kind}`] = () => draws++;
      }
    });
    const drawsIn = (frames) =>
      page.evaluate(async (count) => {
        const before = draws;
        for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        return draws - before;
      }, frames);
    await arcade.open(FIRST_GAME, "?debug");
    await settle(arcade);
    await expect.poll(() => drawsIn(20)).toBe(0);
    const atRest = await page.evaluate(() => draws);
    await page.touchscreen.tap(...(await tileOf(arcade, "d3")));
    await expect.poll(() => movesPlayed(arcade)).toBe(2);
    expect(await page.evaluate(() => draws)).toBeGreaterThan(atRest);
    // Or a lull within the reply's motion could pass for its end.
    await settle(arcade);
    await expect.poll(() => drawsIn(20)).toBe(0);
    expect(await drawsIn(60)).toBe(0);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test.describe("without a touch screen", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 640, height: 360 } });

  async function type(arcade, ...keys) {
    for (const key of keys) {
      await arcade.page.keyboard.press(key);
      await arcade.step(1);
      await arcade.step(1);
    }
  }

  async function steerTo(arcade, name) {
    const goal = squareIndex(name);
    if ((await arcade.panel()).cursor < 0) await type(arcade, "ArrowUp");
    for (let presses = 0; presses < 16; presses++) {
      const { cursor } = await arcade.panel();
      const [across, down] = [(goal % 8) - (cursor % 8), (goal >> 3) - (cursor >> 3)];
      if (across !== 0) await type(arcade, across > 0 ? "ArrowRight" : "ArrowLeft");
      else if (down !== 0) await type(arcade, down > 0 ? "ArrowDown" : "ArrowUp");
      else return;
    }
  }

  test("keys move the cursor with the focus, choose a flip, place once and undo", async ({
    arcade,
    page,
  }) => {
    await arcade.open(REVERSI_MENU);
    await begin(arcade, "Two players", "Play");
    await tapMoves(arcade, BEFORE_A_CHOICE);
    await steerTo(arcade, "d3");
    await expect(page.getByRole("gridcell", { name: "d3, legal move" })).toBeFocused();
    await expect(page.getByRole("status", { name: "Preview" })).toContainText("d4");
    await type(arcade, "KeyF");
    await expect(page.getByRole("status", { name: "Preview" })).toContainText("e4");
    await type(arcade, "Enter");
    await untilTurn(arcade);
    expect((await arcade.state()).transcript).toMatch(/d3\/e4$/);
    expect((await arcade.panel()).news.at(-1).kind).toBe("move");
    await type(arcade, "KeyZ");
    expect(await movesPlayed(arcade)).toBe(4);

    // On a button that Tab has reached, Space is that button's alone.
    await untilTurn(arcade);
    await type(arcade, "Tab", "Space");
    await untilTurn(arcade);
    expect(await movesPlayed(arcade)).toBe(3);
  });

  test("a screen reader reads 64 squares and plays one by pressing it", async ({
    arcade,
    page,
  }) => {
    await arcade.open(FIRST_GAME);
    await settle(arcade);
    const board = page.getByRole("grid", { name: "Board" });
    await expect(board.getByRole("gridcell")).toHaveCount(64);
    await board.getByRole("gridcell", { name: "f5, legal move" }).dispatchEvent("click");
    await arcade.step(2);
    await expect(board.getByRole("gridcell", { name: /^[ef]5, yellow/ })).toHaveCount(2);
    await expect(page.getByRole("log")).toContainText("f5");
  });

  test("a gamepad starts a game, moves, and changes the level from the pause", async ({
    arcade,
    page,
  }) => {
    const push = await plugInPad(page);
    const hold = async (button) => {
      for (const pressed of [true, false]) {
        await page.evaluate((set) => Object.assign(pad.buttons[set.button], set), {
          button,
          pressed,
        });
        await arcade.step(2);
      }
    };
    await arcade.open(REVERSI_MENU);
    await push("A");
    await settle(arcade);
    await expect(page.locator(".hint")).toHaveText(/^Steer to a marked tile, then A/);
    await page.getByRole("gridcell", { name: "d3" }).focus();
    await hold(13);
    await hold(14);
    await hold(0);
    expect(await marbleAt(arcade, "c4")).toBe("X");
    await push("Start", "Up", "Up", "Right", "Right", "A");
    await arcade.step(0);
    expect(await arcade.panel()).toMatchObject({ level: "advanced", moves_played: 0 });
  });
});
