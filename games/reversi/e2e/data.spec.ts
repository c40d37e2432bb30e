// The weights and puzzles, which the page fetches when it needs them.
import { readFile } from "node:fs/promises";
import { expect, SITE } from "../../../e2e/support/arcade.ts";
import { createRoom, playWipeOut, serve, staticHost, test } from "../../../e2e/support/online.ts";
import { begin, REVERSI_MENU, tapMoves, tapTile, UPRIGHT, untilTurn } from "./support.ts";

const QUERY = "?debug=manual";
const DATA = /^assets\/(\w+)-.*(\.bin|\.txt)$/;
const PUZZLES = [/^Your record/, "Puzzles"];

/** The game's stand-alone copy. While it is `broken`, it answers for a data file with a page. */
async function fickleHost() {
  const site = { broken: false };
  const { url, asked } = await staticHost((name) =>
    site.broken && DATA.test(name)
      ? "<h1>Sign in to this network</h1>"
      : readFile(`${SITE}-games/reversi/${name}`).catch(() => null),
  );
  const fetched = () =>
    asked.filter((name) => DATA.test(name)).map((name) => name.replace(DATA, "$1$2"));
  return Object.assign(site, { url: url + QUERY, fetched });
}

test("a game fetches its own weights alone, and loses no move when they do not come", async ({
  device,
}) => {
  const [host, arcade] = [await fickleHost(), await device(UPRIGHT)];
  const failure = arcade.dialog("Out of order");
  await arcade.open(REVERSI_MENU, host.url);
  expect(host.fetched()).toEqual([]);

  host.broken = true;
  await begin(arcade, /^Classic/, "Play");
  // The steps wait for the opponent's answer, until the match is left.
  const waiting = tapTile(arcade, "f5").then(() => arcade.step(300));
  await expect(failure).toContainText("did not download");
  await arcade.press("Menu");
  await waiting;
  await expect(failure).toBeHidden();

  await arcade.press(/^Continue/);
  const answered = untilTurn(arcade);
  await expect(failure).toBeVisible();
  host.broken = false;
  await arcade.press("Try again");
  expect((await answered).transcript).toMatch(/^f5(d6|f6|f4)$/);
  await expect(failure).toBeHidden();
  expect(new Set(host.fetched())).toEqual(new Set(["classic.bin"]));
});

test("a puzzle that outlasts its tab waits for the list before it starts again", async ({
  device,
}) => {
  const [host, arcade] = [await fickleHost(), await device(UPRIGHT)];
  await arcade.open(REVERSI_MENU, host.url);
  host.broken = true;
  await arcade.press(...PUZZLES, "Menu");
  await expect(arcade.page.getByRole("dialog")).toHaveCount(0);
  host.broken = false;
  await begin(arcade, ...PUZZLES, /^Solve a puzzle/);
  const { moves } = (await arcade.panel()).puzzle;

  host.broken = true;
  await arcade.reload();
  await arcade.press("Restart");
  await expect(arcade.dialog("Out of order")).toBeVisible();
  host.broken = false;
  await begin(arcade, "Try again");
  expect((await arcade.panel()).puzzle.moves).toBe(moves);
});

test("after one visit to the hub, another rule set's puzzles and opponents need no server", async ({
  device,
}) => {
  const [server, arcade] = [await serve(), await device({ ...UPRIGHT, serviceWorkers: "allow" })];
  await arcade.open("", server.url + QUERY);
  await expect(arcade.page.getByText("Ready to play offline")).toBeVisible();
  await server.stop();
  await arcade.cdp.send("Network.clearBrowserCache");
  await arcade.open(REVERSI_MENU, server.url + QUERY);
  await begin(arcade, /^Brawl/, "Play");
  await tapMoves(arcade, ["f5"]);
  expect((await arcade.panel()).moves).toHaveLength(4);
  await begin(arcade, "Pause", "Quit", ...PUZZLES, /^Solve a puzzle/);
  expect((await arcade.panel()).puzzle).toBeTruthy();
});

test("a room's review says that its weights did not come, and the room is kept", async ({
  device,
}) => {
  const site = `${(await serve()).url}?debug`;
  const [host, guest] = [await device(UPRIGHT), await device(UPRIGHT)];
  await guest.page.route("**/*.bin", (route) => route.abort());
  await host.open(REVERSI_MENU, site);
  await host.press(/^Classic/);
  const { code } = await createRoom(host, "Play a friend");
  await guest.open(`#/join/${code}`, site);
  await host.press("Start");
  await playWipeOut(host, guest);
  await guest.press("Review");
  await guest.dialog("Out of order").waitFor();
  await guest.press("Back");
  await expect(guest.dialog("Out of order")).toBeHidden();
  expect((await guest.room()).code).toBe(code);

  await guest.page.unrouteAll();
  await guest.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(async () => (await guest.panel()).review?.weighed).toBe(true);
});
