// The review of a game, and games as text.
import { expect, saveFile, test } from "../../../e2e/support/arcade.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import {
  begin,
  openFile,
  pasteText,
  REVERSI_MENU,
  tapMoves,
  tournament,
  UPRIGHT,
  untilWeighed,
  WIPE_OUT,
} from "./support.ts";

test.use(UPRIGHT);
test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

async function shownMove(arcade) {
  await arcade.step(1);
  return (await arcade.panel()).review.at;
}

test("the review steps through a game, names a better move, and plays on from there", async ({
  arcade,
  page,
}) => {
  const push = await plugInPad(page);
  await arcade.open(REVERSI_MENU);
  await begin(arcade, /^Classic/, "Two players", "Play");
  await tapMoves(arcade, WIPE_OUT);
  await expect(page.getByRole("heading")).toHaveText("Yellow wins!");
  await arcade.press("Review");
  const { moves } = await untilWeighed(arcade);

  await push("Left");
  expect(await shownMove(arcade)).toBe(8);
  await arcade.press("First move", "Next move");
  expect(await shownMove(arcade)).toBe(1);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await shownMove(arcade)).toBe(2);
  const { x, y, width } = await page.locator(".rv-graph").boundingBox();
  await arcade.touch(0, x + (width * 4) / 9, y + 10);
  expect(await shownMove(arcade)).toBe(4);
  await arcade.touch(0, x + width + 5, y - 40);
  await arcade.lift(0);
  expect(await shownMove(arcade)).toBe(9);
  await expect(arcade.button("Try it again")).toBeDisabled();

  await page.goBack();
  await arcade.step(1);
  await expect(page.locator(".rv-final")).toHaveText("13 – 0");
  await arcade.press("Review");
  await untilWeighed(arcade);
  await arcade.press("Next mistake");
  const at = await shownMove(arcade);
  const { name, verdict, better, side } = moves[at];
  expect(at).toBe(moves.findIndex((move) => move.verdict !== "sound"));
  await expect(page.locator(".rv-caption b")).toHaveText(
    new RegExp(`^${at + 1}. ${name} was a ${verdict}. Better: ${better}$`),
  );
  const retried = await begin(arcade, "Try it again");
  expect(retried).toMatchObject({ transcript: WIPE_OUT.slice(0, at).join(""), turn: side });
  expect(retried.legal).toContain(better);
  expect((await arcade.panel()).points).toBeNull();
  await expect(page.locator(".rv-status")).toContainText("Retry");
  await arcade.press("Back to the review");
  expect((await untilWeighed(arcade)).at).toBe(at);
  await begin(arcade, "Try it again", ...(at >= 6 ? ["Start again"] : []));
  await tapMoves(arcade, WIPE_OUT.slice(at));
  await arcade.press("Back to the first review");
  expect((await untilWeighed(arcade)).at).toBe(at);
  await begin(arcade, "Try it again");
  expect((await begin(arcade, "Reset", ...(at >= 6 ? ["Start again"] : []))).transcript).toBe("");
});

test("a reload stays in the review, and a second review makes no second puzzle", async ({
  arcade,
  page,
}) => {
  const lost = { mode: "classic", side: "blue", moves: WIPE_OUT.join(""), played: 9 };
  await arcade.open(REVERSI_MENU);
  await arcade.importSave(
    saveFile([{ id: "match:lost", kind: "match", number: 1, ...lost }], "reversi"),
  );
  await arcade.press(/^Classic/, /^Your record/, "Last game");
  const { blunders } = await untilWeighed(arcade);
  await expect(page.locator(".rv-caption small")).toHaveText("Yellow wins by 13");
  await arcade.press("Previous move", "Previous move");
  await arcade.step(1);
  const caption = page.locator(".rv-caption small");
  await expect(caption).toHaveText("It loses every marble. Now a puzzle");
  await arcade.reload();
  expect((await untilWeighed(arcade)).at).toBe(7);
  await expect(caption).toContainText("Now a puzzle");
  await arcade.press("Menu");
  await arcade.reload();
  await begin(arcade, "Puzzles", `Put a blunder right ${blunders.length} waiting`);
  await expect(page.locator(".rv-coach")).toContainText("You blundered here");
});

test("a game copied on plain http pastes back as the same game", async ({
  arcade,
  page,
  server,
}) => {
  await arcade.open(REVERSI_MENU, `http://lan.test:${new URL(server).port}/?debug=manual`);
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await begin(arcade, "Two players", "Play");
  await tapMoves(arcade, ["f5", "d6", "c7"]);
  const { transcript, board } = await arcade.state();
  await arcade.press("Copy");
  await expect(arcade.button("Copied")).toBeVisible();
  await arcade.press("Pause", "Quit", "Paste");
  await page.keyboard.press("Control+V");
  await expect(page.getByRole("textbox")).toHaveValue(transcript);
  await arcade.press("Review");
  expect((await untilWeighed(arcade)).moves).toHaveLength(3);
  expect((await arcade.state()).board).toBe(board);
  // Reviewing another game has not dropped the unfinished one.
  await arcade.press("Menu");
  expect((await begin(arcade, /^Continue/)).transcript).toBe(transcript);
});

test("trying a pasted game asks before it drops the unfinished one, and then changes level in place", async ({
  arcade,
  page,
}) => {
  await arcade.open(REVERSI_MENU);
  await begin(arcade, /^Classic/, "Two players", "Play");
  await tapMoves(arcade, WIPE_OUT.slice(0, 6));
  const { yellow, blue } = await arcade.panel();
  await arcade.press("Pause", "Quit");
  await expect(arcade.button(/^Continue/)).toContainText(`${yellow.discs}–${blue.discs}`);
  await arcade.press("Paste");
  await pasteText(arcade, '[Black "Ann"]\n[White "<b>Bob"]\n\nf5 d6');
  await untilWeighed(arcade);
  await expect(page.getByRole("heading")).toHaveText("<b>Bob");
  await expect(page.locator(".rv-caption b")).toHaveText("The game stops here");
  await arcade.press("Try it again");
  await expect(page.getByRole("dialog")).toContainText("6 moves of your unfinished game");
  await begin(arcade, "Start again");
  expect((await begin(arcade, "Intermediate")).transcript).toBe("f5d6");
  expect((await arcade.panel()).level).toBe("intermediate");
});

test("the last game can be reviewed after a reload", async ({ arcade, page }) => {
  await arcade.open(REVERSI_MENU);
  await begin(arcade, /^Classic/, "Two players", "Play");
  await tapMoves(arcade, WIPE_OUT);
  await page.reload();
  await arcade.press(/^Your record/, "Last game");
  expect((await untilWeighed(arcade)).moves.map(({ name }) => name)).toEqual(WIPE_OUT);
});

test("an illegal move is named with its number, and the text is kept", async ({ arcade, page }) => {
  await arcade.open(REVERSI_MENU);
  await arcade.press("Paste");
  await pasteText(arcade, "F5 D6 C3 A1");
  await expect(page.getByRole("alert")).toHaveText(/\b4\b.*a1|a1.*\b4\b/i);
  await expect(page.getByRole("textbox")).toHaveValue("F5 D6 C3 A1");
});

test("a file of several games gives a list, which is still there after a review", async ({
  arcade,
  page,
}) => {
  await arcade.open(REVERSI_MENU);
  await arcade.press("Paste");
  await page.route("**/reversi-tools*.wasm", (route) => route.abort(), { times: 1 });
  await openFile(arcade, tournament(53));
  await expect(page.getByRole("alert")).toHaveText(/did not download/);
  await openFile(arcade, tournament(53));
  await arcade.press("3 more", "52 Board 52 13–0 Guest <b>52");
  await untilWeighed(arcade);
  expect((await arcade.state()).transcript).toBe(WIPE_OUT.join(""));
  await arcade.press("Menu", "Paste");
  await expect(arcade.dialog("53 games")).toBeVisible();
});
