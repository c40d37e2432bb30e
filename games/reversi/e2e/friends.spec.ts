import { expect } from "../../../e2e/support/arcade.ts";
import { checkScreen, createRoom, playWipeOut, serve, test } from "../../../e2e/support/online.ts";
import { REVERSI_MENU, UPRIGHT, untilWeighed, WIPE_OUT } from "./support.ts";

function nameAs({ page }, name: string) {
  const kept = JSON.stringify({ name });
  return page.addInitScript((text) => localStorage.setItem("pentacade.online", text), kept);
}

test("two friends play a match on the clock, and each keeps its games", async ({ device }) => {
  const site = `${(await serve()).url}?debug`;
  const [host, guest] = [await device(UPRIGHT), await device(UPRIGHT)];
  // As wide as the names that are made up can be.
  const [first, second] = ["Wobbly Quokka", "Groovy Banana"];
  await nameAs(host, first);
  await nameAs(guest, second);
  await host.open(REVERSI_MENU, site);
  await host.press(/^Classic/);
  const { code } = await createRoom(host, "Play a friend");
  await guest.open(`#/join/${code}`, site);
  await host.press("Previous clock");
  await expect(guest.page.getByText("20 min")).toBeVisible();
  await host.press("Next length");
  await expect(guest.page.getByText("Two games")).toBeVisible();
  await host.press("Start");
  await expect(host.page.locator(".rv-name")).toHaveText(["You", second]);
  await expect(guest.page.locator(".rv-clock")).toHaveText(["20:00", "20:00"]);

  await playWipeOut(host, guest, async () => {
    await expect(guest.page.locator(".rv-clock").first()).toHaveText(/^1?\d:/);
    await guest.page.reload();
    await expect(guest.page.locator(".rv-clock").first()).toHaveText(/^1?\d:/);
  });
  await expect(guest.page.locator(".rv-match")).toContainText(`${first} leads 1–0`);
  await expect(guest.page.getByText("Saved for review")).toBeVisible();
  await checkScreen(guest, "a match's first result");
  // The server tells a page that returns of its game again.
  await guest.page.reload();
  await expect(guest.page.getByText("Saved for review")).toBeVisible();
  // A result holds the next game back for only so many seconds, and a review until it is closed.
  await guest.press("Review", "Previous move", "Previous move");
  await expect(guest.page.locator(".rv-caption")).toContainText("Now a puzzle");
  await host.press("Next game");
  await expect(guest.page.getByText("The next game waits for you")).toBeVisible();
  await guest.press("Back to the result");
  await expect(host.page.locator(".rv-name")).toHaveText([second, "You"]);
  await expect(guest.page.locator(".rv-status")).toContainText("Game 2");

  await playWipeOut(host, guest);
  for (const { page } of [host, guest]) {
    await expect(page.locator(".rv-match")).toContainText("The match is drawn");
    await expect(page.getByText("Saved for review")).toBeVisible();
  }
  await expect(host.button("Rematch")).toBeEnabled();
  await guest.press("Leave");
  await guest.open(REVERSI_MENU, `${site}=manual`);
  const entries = (await guest.exportSave()).games.reversi;
  const games = entries.filter(({ kind }) => kind !== "blunder");
  expect(games.map(({ kind, side, points }) => [kind, side, points]).sort()).toEqual([
    ["friendly", "blue", undefined],
    ["friendly", "yellow", undefined],
  ]);
  await guest.press(/^Your record/, "With friends");
  await expect(guest.page.getByRole("list", { name: "2 games" }).getByRole("button")).toHaveText([
    `2 ${second} 13–0 ${first}`,
    `1 ${first} 13–0 ${second}`,
  ]);
  await guest.press(/^1 /);
  await untilWeighed(guest);
  expect((await guest.state()).transcript).toBe(WIPE_OUT.join(""));
  await expect(guest.page.locator(".rv-caption small")).toHaveText(`${first} wins by 13`);
});
