// A series in a real room, on the server's real clock.
import { DUDE_MENU } from "../games/dude/e2e/support.ts";
import { expect, PHONE } from "./support/arcade.ts";
import { checkScreen, createRoom, enterText, roomIs, serve, test } from "./support/online.ts";

const tableOf = ({ page }) =>
  page.getByRole("list", { name: "Points" }).getByRole("listitem").allTextContents();

test("two browsers finish a series by code and show the same table", async ({ device }) => {
  test.setTimeout(300_000);
  const server = await serve();
  const [pc, phone] = [await device(), await device(PHONE)];
  for (const arcade of [pc, phone]) await arcade.open(DUDE_MENU, `${server.url}?debug=manual`);
  const { code } = await createRoom(pc);
  await phone.press("Friends");
  await enterText(phone, "Room code", code);
  await roomIs(pc, { members: [{}, {}] });
  await pc.press("Rules", "Previous length");
  await roomIs(pc, { series: { length: 2 } });
  await pc.press("Next rule for rounds");
  await expect(pc.dialog("Rules")).toContainText("All vote");
  await pc.press("Close");
  await phone.press(/^Vote/, "Hell Escape");
  await roomIs(pc, { choice: { mode: "hell" } });
  await pc.press("Start");

  // Both stand still, so the fire has them while the bots run on.
  await roomIs(phone, { phase: "over", series: { played: 1, mode: "hell" } }, 120_000);
  await expect(phone.page.locator(".dd-placings li")).toHaveCount(7);
  await phone.press("Watch", "Cheer", "Skip");
  for (const { page } of [pc, phone]) {
    await expect(page.locator(".dd-placings")).not.toContainText("playing");
  }
  const verdict = (await pc.panel()).placings.verdict;
  expect(verdict).toMatch(/\(bot\) (wins|did best)/);
  expect((await phone.panel()).placings.verdict).toBe(verdict);

  await pc.press("Rematch");
  await roomIs(phone, { series: { finished: true } }, 120_000);
  for (const arcade of [pc, phone]) await expect(arcade.dialog("Final table")).toBeVisible();
  const { rows } = (await pc.room()).series;
  expect(rows[0].points + rows[1].points).toBe(8);
  const table = await tableOf(pc);
  expect(table).toEqual(
    rows.map(({ place, name, gained, points }) => `${place} ${name} +${gained} ${points}`),
  );
  expect(await tableOf(phone)).toEqual(table);
  await checkScreen(phone, "The podium");

  await phone.reload();
  await expect(phone.dialog("Final table")).toBeVisible({ timeout: 20_000 });
  expect(await tableOf(phone)).toEqual(table);
});
