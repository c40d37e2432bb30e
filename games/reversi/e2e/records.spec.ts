import { expect, test } from "../../../e2e/support/arcade.ts";
import { openFile, pasteText, REVERSI_MENU, UPRIGHT, untilWeighed, WIPE_OUT } from "./support.ts";

test.use(UPRIGHT);

function wthorFile(...games: string[][]) {
  const header = Buffer.from([20, 25, 3, 9, games.length, 0, 0, 0, 0, 0, 232, 7, 8, 0, 22, 0]);
  const records = games.map((moves) => {
    const record = Buffer.alloc(68);
    record.set(
      moves.map(([column, row]) => 10 * Number(row) + " abcdefgh".indexOf(column)),
      8,
    );
    return record;
  });
  const buffer = Buffer.concat([header, ...records]);
  return { name: "WTH_2024.wtb", mimeType: "application/octet-stream", buffer };
}

test("a WTHOR file opens as a list of its games", async ({ arcade }) => {
  await arcade.open(REVERSI_MENU);
  await arcade.press("Paste");
  await openFile(arcade, wthorFile(["d3", "c5"], WIPE_OUT));
  await expect(arcade.dialog("2 games")).toBeVisible();
  await arcade.press(/13–0/);
  await untilWeighed(arcade);
  expect((await arcade.state()).transcript).toBe(WIPE_OUT.join(""));
});

test("the paste box says which game it left out, and offers the rest", async ({ arcade, page }) => {
  await arcade.open(REVERSI_MENU);
  await arcade.press("Paste");
  const games = [
    { size: 10, moves: "g6" },
    { players: ["Ada", "Bo"], moves: WIPE_OUT },
  ];
  await pasteText(arcade, JSON.stringify(games, null, 2));
  await expect(arcade.dialog("1 game").getByRole("status")).toHaveText(/game 1\b.*size is 10/);
  await arcade.press(/^2 Ada/);
  await untilWeighed(arcade);
  await expect(page.getByRole("heading")).toHaveText("Ada");
});
