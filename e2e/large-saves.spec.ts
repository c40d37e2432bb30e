// A long save costs no more than the work needs. These count rows and bytes; bench/saves.ts has the times.
import { readFileSync } from "node:fs";
import { DUDE_MENU } from "../games/dude/e2e/support.ts";
import { tapTile, untilTurn } from "../games/reversi/e2e/support.ts";
import { stored } from "../games/tubbyverse/e2e/support.ts";
import {
  countRowsRead,
  resultsOf,
  saveOfModels,
  saveOfResults,
  storeAsFirstRelease,
  takeRowsRead,
  untilSynced,
} from "../tests/support/large-saves.ts";
import { entriesOf } from "../tests/support/server.ts";
import { Arcade, expect, GAMES, MENU, SAVE_FIXTURE } from "./support/arcade.ts";
import { serve, test } from "./support/online.ts";

/** Enough for a sync of several requests. */
const MANY = 2000;
const SOME = 200;
/** Such as the new row, read back. */
const FEW = 5;

const total = (rows) => Object.values(rows).reduce((sum, count) => sum + count, 0);
const coins = ({ page }) => page.locator(".dd-menu .counter").last();

/** Gives the page a save, and leaves it on the hub with every row filed. */
async function given(arcade, save, site = "") {
  await countRowsRead(arcade.page.context());
  await arcade.page.goto(`${site}LICENSE.txt`);
  for (const [game, entries] of Object.entries(save)) {
    await storeAsFirstRelease(arcade.page, game, entries);
  }
  await arcade.open(MENU, `${site || "./"}?debug=manual`);
  await arcade.page.goto(`${site}LICENSE.txt`);
}

/** Counts the entries that the page hands to a game's module. */
function countHanded({ page }) {
  return page.context().addInitScript(() => {
    window.handed = [];
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = function (text) {
      if (/^\w+ \{/.test(text)) handed.push(text.split('"id":').length - 1);
      return encode.call(this, text);
    };
  });
}
const takeHanded = ({ page }) =>
  page.evaluate(() => handed.splice(0).reduce((sum, count) => sum + count, 0));

async function secondTab({ page }, link, site = "./") {
  const tab = await Arcade.on(await page.context().newPage());
  await tab.open(link, `${site}?debug=manual`);
  return tab;
}

test.beforeEach(({ arcade }) => arcade.spare({}, { backups: true }));

test("opening Reversi and moving read no other game's rows, in this tab or another", async ({
  arcade,
  page,
}) => {
  await given(arcade, { dude: resultsOf("dude", SOME), reversi: resultsOf("reversi", SOME) });
  await countHanded(arcade);
  await arcade.open("#/reversi?continue", "./?debug=manual");
  const other = await secondTab(arcade, "#/reversi");
  const { legal } = await untilTurn(arcade);
  for (const tab of [arcade, other]) {
    expect(Object.keys(await takeRowsRead(tab.page))).toEqual(["reversi"]);
    expect(await takeHanded(tab)).toBeGreaterThanOrEqual(SOME);
  }

  await tapTile(arcade, legal[0]);
  await untilTurn(arcade);
  await expect(other.button(/^Continue/)).toBeVisible();
  for (const tab of [arcade, other]) {
    const { reversi = 0, ...others } = await takeRowsRead(tab.page);
    expect(others).toEqual({});
    expect(reversi + (await takeHanded(tab))).toBeLessThanOrEqual(2 * FEW);
  }
  expect((await stored(page)).rows).toHaveLength(2 * SOME + 1);
});

for (const game of GAMES) {
  test(`storing a match of ${game} reads and folds no earlier one`, async ({ arcade, page }) => {
    await given(arcade, { [game]: resultsOf(game, SOME) });
    await countHanded(arcade);
    await arcade.open(`#/${game}?continue`, "./?debug=manual");
    expect(total(await takeRowsRead(page))).toBeLessThanOrEqual(SOME + FEW);
    expect(await takeHanded(arcade)).toBeLessThanOrEqual(SOME + FEW);
    await arcade.step(60);
    await arcade.press("Pause", "Quit");
    await page.evaluate(() => pentacade.step(0));
    expect(total(await takeRowsRead(page))).toBeLessThanOrEqual(FEW);
    expect(await takeHanded(arcade)).toBeLessThanOrEqual(FEW);
    expect((await stored(page)).rows).toHaveLength(SOME + 1);

    await page.goto("LICENSE.txt");
    await arcade.open("", "./?debug=manual");
    await expect(page.getByText("CONTINUE", { exact: true })).toBeVisible();
    expect(await takeRowsRead(page), "the hub has the game's note").toEqual({ [game]: 1 });
  });
}

test("rows of the first release keep their order, and its open tab still saves", async ({
  arcade,
  page,
}) => {
  const { games } = JSON.parse(readFileSync(SAVE_FIXTURE, "utf8"));
  const dude = resultsOf("dude", 6000).reverse();
  await given(arcade, { dude, ...games });
  await arcade.open(DUDE_MENU, "./?debug=manual");
  await expect(coins(arcade)).toHaveAccessibleName("Coins: 6000");

  const late = resultsOf("dude", 2, 7000);
  await storeAsFirstRelease(page, "dude", late);
  await page.evaluate(() => new BroadcastChannel("pentacade").postMessage(null));
  await expect(coins(arcade)).toHaveAccessibleName("Coins: 6002");
  expect((await arcade.exportSave()).games).toEqual({ ...games, dude: [...dude, ...late] });
  expect((await stored(page)).rows).toHaveLength(6007);
});

test("rows of the first release count where they are if storage has no room to file them", async ({
  arcade,
  page,
}) => {
  await page.goto("LICENSE.txt");
  await storeAsFirstRelease(page, "dude", resultsOf("dude", 30));
  await page.addInitScript(() => {
    if (sessionStorage.roomy) return;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (const _ of ["full", "roomy"]) {
    await page.goto("LICENSE.txt");
    await arcade.open(DUDE_MENU, "./?debug=manual");
    await expect(coins(arcade)).toHaveAccessibleName("Coins: 30");
    expect((await stored(page)).rows).toHaveLength(30);
    await page.evaluate(() => sessionStorage.setItem("roomy", "yes"));
  }
});

test("a save that is cleared under an open page can be imported again", async ({
  arcade,
  page,
}) => {
  await arcade.open(MENU);
  await arcade.importSave();
  await page.evaluate(() => void indexedDB.deleteDatabase("pentacade"));
  expect(await arcade.importSave()).toBe("Imported 5 new records.");
  expect((await stored(page)).rows).toHaveLength(5);
});

/** Counts the entries that a device sends, and can hold its requests back after some. */
async function watchSyncs({ page }) {
  const line = { sent: 0, requests: 0, upTo: Infinity };
  await page.context().route("**/api/account/sync", (route) => {
    if (++line.requests > line.upTo) return;
    line.sent += route.request().postDataJSON().entries.length;
    return route.continue();
  });
  return line;
}

test("a sync reads, folds and sends each entry once, whatever becomes of its tab", async ({
  device,
}) => {
  const server = await serve();
  const { url } = server;
  const key = `pentacade.account.${url}`;
  const pc = await device();
  await given(pc, { dude: resultsOf("dude", MANY) }, url);
  await countHanded(pc);
  const line = await watchSyncs(pc);
  const expectCost = async (tab, entries) => {
    expect(total(await takeRowsRead(tab.page))).toBeLessThanOrEqual(entries + FEW);
    expect(await takeHanded(tab)).toBeLessThanOrEqual(entries + FEW);
  };

  line.upTo = 4;
  const closed = await secondTab(pc, DUDE_MENU, url);
  await expect.poll(() => line.requests).toBe(5);
  await closed.page.close();
  line.upTo = Infinity;
  await pc.open(DUDE_MENU, `${url}?debug=manual`);
  await untilSynced(pc.page, url, MANY);
  expect(line.sent).toBe(MANY);
  await expectCost(pc, MANY);

  await pc.press(/^PLAY/);
  await pc.step(60);
  await pc.press("Pause", "Quit");
  await untilSynced(pc.page, url, MANY + 1);
  expect(line.sent).toBe(MANY + 1);
  await expectCost(pc, 1);

  // A cursor that the server does not know is what a restored backup leaves.
  const account = JSON.parse(await pc.page.evaluate((name) => localStorage[name], key));
  const keep = ({ page }, fields) =>
    page.evaluate(
      (pair) => localStorage.setItem(...pair),
      [key, JSON.stringify({ ...account, ...fields })],
    );
  await keep(pc, { marks: { dude: { ...account.marks.dude, cursor: "7.7" } } });
  await pc.setHidden(false);
  await expect.poll(() => line.sent).toBeGreaterThan(MANY + 1);
  await untilSynced(pc.page, url, MANY + 1);
  expect(line.sent).toBeLessThanOrEqual(2 * (MANY + 1));
  await expectCost(pc, 0);
  expect(await entriesOf(server, account.token)).toHaveLength(MANY + 1);

  // A new device with two tabs in the game and one on the hub, and its own version of every 100th entry.
  const phone = await device();
  const own = resultsOf("dude", MANY).filter((_, index) => index % 100 === 0);
  await given(phone, { dude: own.map((entry) => ({ ...entry, coins: 1000 })) }, url);
  await countHanded(phone);
  await keep(phone, { marks: {} });
  const hub = await secondTab(phone, "", url);
  const tabs = await Promise.all([1, 2].map(() => secondTab(phone, DUDE_MENU, url)));
  for (const tab of tabs) {
    await expect(coins(tab)).toHaveAccessibleName(await coins(pc).getAttribute("aria-label"));
  }
  await untilSynced(phone.page, url, MANY + 1);
  for (const tab of [hub, ...tabs]) await expectCost(tab, 3 * MANY);
  expect((await stored(phone.page)).rows).toHaveLength(MANY + 1);
});

/** Holds the page's import at its 1,000th row, with the transaction open. */
function stallImport({ page }) {
  return page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    let added = 0;
    IDBObjectStore.prototype.add = function (...row) {
      if (++added !== 1000) return add.apply(this, row);
      const request = add.apply(this, row);
      const wait = (event) => {
        if (window.goOn) return request.dispatchEvent(new Event("success"));
        event.stopImmediatePropagation();
        this.get(0).onsuccess = wait;
      };
      request.addEventListener("success", wait, { once: true });
      return request;
    };
  });
}

test("a large import shows its progress, and stopped or closed half way leaves nothing", async ({
  device,
}) => {
  const file = saveOfResults("dude", 1.2);
  const count = JSON.parse(readFileSync(file, "utf8")).games.dude.length;
  const arcade = await device();
  await arcade.open();
  for (const way of ["stop", "close"]) {
    const tab = await secondTab(arcade, "");
    await tab.chooseSave(file);
    await stallImport(tab);
    await tab.press("Import");
    await expect(tab.page.getByText(/^Importing… [1-9]\d?%/)).toBeVisible();
    if (way === "stop") {
      await tab.press("Stop");
      await tab.page.evaluate(() => Object.assign(window, { goOn: true }) && null);
      await expect(tab.page.getByText("Stopped. Nothing was changed.")).toBeVisible();
    }
    await tab.page.close();
    expect((await stored(arcade.page)).rows).toEqual([]);
  }
  expect(await arcade.importSave(file)).toBe(`Imported ${count} new records.`);
  expect((await arcade.exportSave()).games.dude).toHaveLength(count);
});

for (const [what, make] of [
  ["results", () => saveOfResults("dude", 1.2)],
  ["models", () => saveOfModels(4)],
]) {
  test(`a large save of ${what} that storage cannot hold changes nothing`, async ({
    arcade,
    page,
    server,
    device: _cleansUp,
  }) => {
    const { origin } = new URL(server);
    await arcade.open();
    await arcade.cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 600_000 });
    expect(await arcade.importSave(make())).toMatch(/no room.*Nothing was changed/);
    expect(await stored(page)).toEqual({ rows: [], files: [] });
    expect(await arcade.importSave()).toBe("Imported 5 new records.");
    await arcade.cdp.send("Storage.overrideQuotaForOrigin", { origin });
  });
}
