import { expect } from "../../../e2e/support/arcade.ts";
import {
  checkScreen,
  createRoom,
  playWipeOut,
  roomIs,
  serve,
  test,
} from "../../../e2e/support/online.ts";
import { REVERSI_MENU, UPRIGHT, untilWeighed, WIPE_OUT } from "./support.ts";

test("two friends play a match on the clock, and each keeps its games", async ({ device }) => {
  const site = `${(await serve()).url}?debug`;
  const [host, guest] = [await device(UPRIGHT), await device(UPRIGHT)];
  await host.open(REVERSI_MENU, site);
  await host.press(/^Classic/);
  const { code } = await createRoom(host, "Play a friend");
  await guest.open(`#/join/${code}`, site);
  await host.press("Previous clock");
  await expect(guest.page.getByText("20 min")).toBeVisible();
  await host.press("Next length");
  await expect(guest.page.getByText("Two games")).toBeVisible();
  await host.press("Start");
  const [first, second] = (await roomIs(guest, { phase: "playing" })).members.map(
    ({ name }) => name,
  );
  await expect(host.page.locator(".rv-name")).toHaveText(["You", second]);
  await expect(guest.page.locator(".rv-clock")).toHaveText(["20:00", "20:00"]);

  await playWipeOut(host, guest, async () => {
    await expect(guest.page.locator(".rv-clock").first()).toHaveText(/^19:/);
    await guest.page.reload();
    await expect(guest.page.locator(".rv-clock").first()).toHaveText(/^19:/);
  });
  await expect(guest.page.locator(".rv-match")).toContainText(`${first} leads 1–0`);
  await expect(guest.page.getByText("Saved for review")).toBeVisible();
  await checkScreen(guest, "a match's first result");
  // The server tells a page that returns of its game again.
  await guest.page.reload();
  await expect(guest.page.getByText("Saved for review")).toBeVisible();
  await host.press("Next game");
  await guest.press("Next game");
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
  expect(entries.map(({ kind, side, points }) => [kind, side, points]).sort()).toEqual([
    ["friendly", "blue", undefined],
    ["friendly", "yellow", undefined],
  ]);
  await guest.press(/^Your record/, "Last game");
  await untilWeighed(guest);
  expect((await guest.state()).transcript).toBe(WIPE_OUT.join(""));
  await expect(guest.page.getByRole("heading")).toHaveText(second);
  await guest.press("Previous move", "Previous move");
  await expect(guest.page.getByRole("heading")).toHaveText(first);
});
