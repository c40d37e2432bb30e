// The ladder of opponents, the rating, and puzzles.
import { readFileSync } from "node:fs";
import { expect, test } from "../../../e2e/support/arcade.ts";
import { begin, finishAsWinner, REVERSI_MENU, tapTile, UPRIGHT, untilTurn } from "./support.ts";

test.use(UPRIGHT);
test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

test("a win raises the rating, and the opponent who fits is offered and stays picked", async ({
  arcade,
  page,
}) => {
  await finishAsWinner(arcade);
  await expect(page.locator(".rv-against")).toContainText(/Rating \d+ \+\d+/);
  const name = (await arcade.button(/^Play /).textContent()).replace("Play ", "");
  await begin(arcade, `Play ${name}`);
  const { opponent, blue } = await arcade.panel();
  expect(opponent).toBeGreaterThan(1);
  expect(blue.name).toBe(name);
  await arcade.press("Pause", "Quit");
  await page.reload();
  await arcade.press(/^(Opponents: |More opponents)/);
  await expect(arcade.button(/Fits you/)).toContainText(name);
  await expect(arcade.button(/Fits you/)).toHaveAttribute("aria-pressed", "true");
  await begin(arcade, /^Boa/, "Play");
  expect((await arcade.panel()).opponent).toBe(7);
});

test("a wrong try at a puzzle is refuted on the board, and the second is not rated", async ({
  arcade,
  page,
}) => {
  await arcade.open(REVERSI_MENU);
  const { legal } = await begin(arcade, /^Classic/, /^Your record/, "Puzzles", /^Solve a puzzle/);
  const { moves } = (await arcade.panel()).puzzle;
  const [, answer] = readFileSync("games/reversi/puzzles/classic.txt", "utf8")
    .split("\n")
    .map((line) => line.split(";"))
    .find(([before]) => before === moves);
  await page.reload();
  await begin(arcade, "Resume");

  await tapTile(
    arcade,
    legal.find((name) => name !== answer),
  );
  await untilTurn(arcade);
  await expect(page.getByRole("heading")).toHaveText("Not that one");
  await expect(page.locator(".rv-reason")).toHaveText(
    /(answers [a-h][1-8]|must pass|ends the game)\. .*(wins|draw)/,
  );
  await expect(page.locator(".rv-against")).toContainText(/rating \d+ −\d+/);
  await arcade.press("Answer");
  await arcade.step(2);
  await expect(page.locator(".rv-reason")).toContainText("You win");

  await begin(arcade, "Try again");
  await tapTile(arcade, answer);
  await untilTurn(arcade);
  await expect(page.getByRole("heading")).toHaveText("Solved!");
  await begin(arcade, "Next");
  expect((await arcade.panel()).puzzle.moves).not.toBe(moves);
  await arcade.press("Pause", "Quit", /^Your record/, "Puzzles");
  await expect(page.getByRole("dialog")).toContainText("after 1 puzzle");
});
