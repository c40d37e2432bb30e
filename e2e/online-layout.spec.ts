// The online screens fit every size, and axe finds nothing on them.

import { DUDE_MENU } from "../games/dude/e2e/support.ts";
import { REVERSI_MENU } from "../games/reversi/e2e/support.ts";
import { expect, PHONE } from "./support/arcade.ts";
import { checkScreen, createRoom, crowd, serve, test } from "./support/online.ts";

const LONGEST = "WWWWWWWWWWWWWWWW";

async function openMenu(device, link) {
  const [server, arcade] = [
    await serve("--public-url", "http://lan.test:8080"),
    await device(PHONE),
  ];
  await arcade.open(link, `${server.url}?debug=manual`);
  await arcade.hide(".turn-hint");
  return { server, arcade };
}

test("Mr. Dude's account, friends and room", async ({ device }) => {
  const { server, arcade } = await openMenu(device, DUDE_MENU);
  const leader = (_, index) => ({ rank: index + 1, name: `<b>${LONGEST}`, wins: 9, you: !index });
  const json = { leaders: Array.from({ length: 20 }, leader) };
  await arcade.page.route("**/api/leaderboard/*", (route) => route.fulfill({ json }));
  await arcade.press("Leaderboard", "Scroll down");
  await expect(arcade.page.getByRole("listitem").last()).toContainText(`<b>${LONGEST}`);
  await checkScreen(arcade, "leaderboard");
  await arcade.press("Close");
  for (const names of [
    ["Account", /^Link a device/],
    ["Account", /^Recovery code/],
    ["Account", /^Delete account/],
    ["Account", "Server"],
  ]) {
    await arcade.press(...names);
    await checkScreen(arcade, names.at(-1));
    await arcade.press(...names.map(() => "Close"));
  }
  await arcade.press("Account");
  await expect(arcade.button("Server")).toBeVisible();
  await checkScreen(arcade, "account");
  await arcade.press("Close", "Friends", "Join");
  await checkScreen(arcade, "friends");
  await arcade.press("Close");
  await crowd(server, (await createRoom(arcade)).code, [LONGEST]);
  await checkScreen(arcade, "room");
  await arcade.press("Close");
  await checkScreen(arcade, "plaza");
  await arcade.press("Start");
  await expect.poll(async () => (await arcade.state()).playing).toBe(true);
  await checkScreen(arcade, "match");
  await arcade.press("Pause");
  await checkScreen(arcade, "menu");
});

test("Reversi's room and game", async ({ device }) => {
  const { server, arcade } = await openMenu(device, REVERSI_MENU);
  const { code } = await createRoom(arcade, "Play a friend");
  await crowd(server, code, [LONGEST], "reversi");
  await arcade.press("Next clock");
  await expect(arcade.page.getByText("1 min + 1 s")).toBeVisible();
  await arcade.press("Next length");
  await expect(arcade.page.getByText("Two games")).toBeVisible();
  await checkScreen(arcade, "room");
  await arcade.press("Start");
  await arcade.page.locator(".rv-hud").waitFor();
  await checkScreen(arcade, "game");
});
