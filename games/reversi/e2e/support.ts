// Plays Reversi through the browser's own touch and mouse events.
import { type Arcade, PHONE, saveFile } from "../../../e2e/support/arcade.ts";

export const REVERSI_MENU = "#/reversi";
export const FIRST_GAME = "#/reversi?mode=fight&level=beginner&seed=1";
export const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 } };

/** A fight in which d3 then flips d4, on its longer line, or e4. */
export const BEFORE_A_CHOICE = "f5 d6 c7 f4".split(" ");
/** A fight after which blue must pass. */
export const TO_A_PASS = "d3 c5 c6 c7 f6 f3 f5 g5 g6 g7 h6 e7 f7 e3 c3 b2 f2 g1 a1".split(" ");
/** A classic game that yellow wins 13–0. */
export const WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ");

/** A save with one classic win, worth `points`. */
export function saveWith(points: number) {
  const game = { mode: "classic", level: "beginner", moves: WIPE_OUT.join(""), played: 9 };
  const entry = { id: "match:given", kind: "match", number: 1, outcome: "win", points, ...game };
  return saveFile([entry], "reversi");
}

/** Wins a stored classic game against Beginner with its last move, after a win that rated well. */
export async function finishAsWinner(arcade: Arcade) {
  const game = { mode: "classic", moves: WIPE_OUT.slice(0, 8).join(""), played: 8 };
  const won = { ...game, moves: WIPE_OUT.join(""), played: 9, outcome: "win", rivals_rating: 900 };
  const entries = [
    { id: "match:given", kind: "match", number: 1, ...won },
    { id: "game:given", kind: "game", number: 2, ...game },
  ];
  await arcade.open(REVERSI_MENU);
  await arcade.importSave(saveFile(entries, "reversi", 2));
  await begin(arcade, /^Classic/, /^Continue/);
  await tapMoves(arcade, WIPE_OUT.slice(8));
}

export function squareIndex(name: string) {
  return "abcdefgh".indexOf(name[0]) + 8 * (Number(name[1]) - 1);
}

/** `X` for yellow, `O` for blue. */
export async function marbleAt(arcade: Arcade, name: string) {
  return (await arcade.state()).board[squareIndex(name)];
}

export async function tileOf(arcade: Arcade, name: string): Promise<[number, number]> {
  const { x, y } = (await arcade.state()).tiles[squareIndex(name)];
  return [x, y];
}

/** Taps on a touch screen, and clicks otherwise. */
export async function tapTile(arcade: Arcade, name: string) {
  const { page } = arcade;
  const { x, y, touch } = await page.evaluate(
    (square) => ({ ...pentacade.state().tiles[square], touch: navigator.maxTouchPoints > 0 }),
    squareIndex(name),
  );
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return arcade.step(2);
}

/** Steps until a person may move or the result is up, and returns the state. */
export async function untilTurn(arcade: Arcade) {
  await arcade.unseen(() =>
    arcade.page.evaluate(async () => {
      for (let ticks = 0; ticks < 1200; ticks += 30) {
        await pentacade.step(30);
        if (pentacade.state().legal.length > 0 || pentacade.panel().result) return;
      }
      throw new Error("The turn never came.");
    }),
  );
  return arcade.state();
}

/** Lets the camera and the marbles come to rest. */
export async function settle(arcade: Arcade) {
  await arcade.unseen(() => arcade.step(150));
  return arcade.step(0);
}

/** Presses buttons that begin a game, and waits until its board takes taps. */
export async function begin(arcade: Arcade, ...buttons) {
  await arcade.press(...buttons);
  await arcade.page.locator(".rv-surface").hover({ trial: true });
  await settle(arcade);
  return untilTurn(arcade);
}

export async function tapMoves(arcade: Arcade, names) {
  for (const name of names) {
    await arcade.unseen(() => tapTile(arcade, name));
    await untilTurn(arcade);
  }
}

/** Asks for a hint, and returns the square that it names. */
export async function hintedSquare(arcade: Arcade) {
  await arcade.page.keyboard.press("KeyH");

  await arcade.unseen(async () => {
    do await arcade.step(2);
    while ((await arcade.panel()).news.at(-1)?.kind !== "hint");
  });
  return /[a-h][1-8]/.exec((await arcade.panel()).news.at(-1).text)[0];
}

/** Taps the first legal move, or what `choose` gives, for that many turns or to the result. */
export async function playTurns(arcade: Arcade, turns = Infinity, choose = null) {
  for (let turn = 0; turn < turns; turn++) {
    const { legal, outcome } = await arcade.state();
    if (outcome) break;
    await tapMoves(arcade, [choose ? await choose(arcade) : legal[0]]);
  }
}

/** Steps until every move has been weighed, and returns the review. */
export async function untilWeighed(arcade: Arcade) {
  await arcade.page.locator(".rv-review").waitFor();
  await arcade.unseen(async () => {
    do await arcade.step(10);
    while (!(await arcade.panel()).review?.weighed);
  });
  return (await arcade.panel()).review;
}

export async function pasteText(arcade: Arcade, text: string) {
  await arcade.page.getByRole("textbox").fill(text);
  await arcade.press("Review");
}

/** A PGN file of `count` games, for the paste box. */
export function tournament(count: number) {
  const game = (round) =>
    `[Event "Club night"]\n[Black "Board ${round}"]\n[White "Guest <b>${round}"]\n\n${WIPE_OUT.join(" ")}\n`;
  const text = Array.from({ length: count }, (_, index) => game(index + 1)).join("\n");
  return { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(text) };
}

export async function openFile(arcade: Arcade, file) {
  const chooser = arcade.page.waitForEvent("filechooser");
  await arcade.press("Open a file");
  await (await chooser).setFiles(file);
}
