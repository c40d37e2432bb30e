// The hub's view of a save, and moving a whole save between devices.
import { expect, GAMES, PHONE, test, wholeSave } from "./support/arcade.ts";

const onwards = (page) => page.getByRole("link", { name: /^Continue/ });

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.spare());

test("one file carries every game; its import is shown first, and happens once", async ({
  arcade,
  page,
}) => {
  const file = wholeSave();
  await arcade.open();
  const rows = (await arcade.chooseSave(file)).getByRole("listitem");
  await expect(rows).toHaveCount(GAMES.length);
  await expect(rows.filter({ hasText: "Bed Wars" })).toHaveText(
    "Bed Wars16 new recordsNow: Not playedAfter: Level 13, 30 stars, 4190 gold",
  );
  await arcade.press("Close", "Close");
  expect((await arcade.exportSave()).games).toEqual({});

  expect(await arcade.importSave(file)).toMatch(/^Imported \d+ new records/);
  const exported = JSON.parse(file.buffer.toString());
  expect(await arcade.exportSave()).toEqual(exported);
  await expect(onwards(page)).toHaveCount(GAMES.length);
  expect(await arcade.importSave(file)).toMatch(/already here/);
  expect(await arcade.exportSave()).toEqual(exported);

  const engines = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && engines.push(request.url()));
  await arcade.reload();
  await expect(onwards(page).first()).toHaveAccessibleName("Continue, 30/48 stars: Bed Wars");
  await expect(onwards(page)).toHaveCount(GAMES.length);
  expect(engines).toEqual([]);
});

test("Continue goes straight into each game's ordinary play", async ({ arcade, page }) => {
  const file = wholeSave();
  await arcade.open();
  await arcade.importSave(file);
  const states = {};
  for (const [place, game] of GAMES.entries()) {
    await expect(onwards(page)).toHaveCount(GAMES.length);
    await onwards(page).nth(place).tap();
    await expect(page).toHaveURL(new RegExp(`#/${game}$`));
    await arcade.ready();
    expect((await arcade.step(10)).outcome).toBeNull();
    await expect(page.locator(".practice")).toHaveCount(0);
    states[game] = await arcade.panel();
    await arcade.open("#/");
  }
  expect(JSON.stringify(states.bedwars)).toContain('"level":"13"');
  expect(states.reversi.moves_played).toBeGreaterThan(0);
  // Playing on has dropped entries that the file still holds.
  expect(await arcade.importSave(file)).toMatch(/already here/);
});
