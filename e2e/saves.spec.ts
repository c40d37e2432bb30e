import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { Arcade, expect, MENU, SAVE_FIXTURE, saveFile, test } from "./support/arcade.ts";

const FIXTURE = JSON.parse(readFileSync(SAVE_FIXTURE, "utf8"));
const stars = (page) => page.getByRole("img", { name: /^Stars: / });
const won = (level) => ({
  id: `won-${level}`,
  kind: "match",
  mode: "campaign",
  level,
  stars: 1,
  gold: 5,
});

/** Adds rows to the database by hand, and returns all that it holds. */
function rows(page, added = [], version = 1) {
  return page.evaluate(
    async ([fresh, wanted]) => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const opening = indexedDB.open("pentacade", wanted);
      opening.onupgradeneeded = ({ oldVersion }) => {
        if (oldVersion === 0) opening.result.createObjectStore("entries", { autoIncrement: true });
      };
      const database = await result(opening);
      const store = database.transaction("entries", "readwrite").objectStore("entries");
      for (const row of fresh) store.add(row);
      const all = await result(store.getAll());
      database.close();
      return all;
    },
    [added, version],
  );
}

async function buyBlade(arcade, rank) {
  await arcade.press("Upgrades");
  const card = arcade.page.locator(".shop-card").first();
  await card.click();
  await expect(card.getByLabel(`Rank ${rank} of`)).toBeVisible();
  await arcade.press("Close");
}

test.beforeEach(({ arcade }) => arcade.spare());

test("a file of format 1 imports whole, once, and exports in the newest format", async ({
  arcade,
  page,
}) => {
  await arcade.open(MENU);
  expect(await arcade.importSave()).toBe("Imported 5 new records.");
  expect(await arcade.importSave()).toMatch(/already here/);
  await expect(stars(page)).toHaveAccessibleName("Stars: 5/48");
  await expect(page.getByRole("img", { name: "Gold: 440" })).toBeVisible();
  await expect(arcade.button(/Best 1840/)).toBeVisible();
  expect(await arcade.exportSave()).toEqual({ ...FIXTURE, version: 2, files: {} });
});

test("a file that an editor has saved as UTF-16 imports whole", async ({ arcade }) => {
  await arcade.open();
  const buffer = Buffer.from(`\ufeff${JSON.stringify(FIXTURE)}`, "utf16le");
  const file = { name: "save.json", mimeType: "application/json", buffer };
  expect(await arcade.importSave(file)).toBe("Imported 5 new records.");
});

test("a database of format 1 opens whole", async ({ arcade }) => {
  await arcade.open();
  await rows(
    arcade.page,
    FIXTURE.games.bedwars.map((entry) => ({ version: 1, game: "bedwars", entry })),
  );
  expect(await arcade.exportSave()).toEqual({ ...FIXTURE, version: 2, files: {} });
});

test("a file with one bad entry changes nothing", async ({ arcade }) => {
  await arcade.open();
  expect(await arcade.importSave(saveFile([won(1), { kind: "match" }]))).toMatch(
    /entry 2 .* Nothing was changed/,
  );
  expect((await arcade.exportSave()).games).toEqual({});
});

test("with storage denied it plays, says that it cannot save, and can export", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await arcade.open(MENU);
  await expect(page.getByText("cannot save your progress")).toBeVisible();
  expect(await arcade.importSave()).toMatch(/this visit only/);
  await buyBlade(arcade, 2);
  expect((await arcade.exportSave()).games.bedwars).toHaveLength(6);
  await arcade.press(/^PLAY Level 3/);
  expect((await arcade.step(10)).tick).toBe(10);
  await arcade.reload();
});

test("with storage full it says so, keeps the old save, and catches up later", async ({
  arcade,
  page,
  server,
}) => {
  const { origin } = new URL(server);
  await arcade.open();
  // Chromium remembers the space it had, so the limit is set before the first write.
  await arcade.cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 300_000 });
  await arcade.open(MENU);
  await arcade.importSave();
  const bulky = { ...won(3), note: randomBytes(600_000).toString("base64") };
  expect(await arcade.importSave(saveFile([bulky]))).toMatch(/this visit only/);
  await expect(page.getByText("Storage is full")).toBeVisible();
  await expect(stars(page)).toHaveAccessibleName("Stars: 6/48");
  expect(await rows(page)).toHaveLength(5);
  await arcade.cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await buyBlade(arcade, 2);
  expect(await rows(page)).toHaveLength(7);
});

test("persistent storage is asked for once there is progress, and once only", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++asked < 0;
  });
  await arcade.open(MENU);
  expect(await page.evaluate(() => asked)).toBe(0);
  await arcade.importSave();
  await buyBlade(arcade, 2);
  expect(await page.evaluate(() => asked)).toBe(1);
});

test("two tabs share one save and lose nothing", async ({ arcade, page, context }) => {
  await arcade.open(MENU);
  const other = await Arcade.on(await context.newPage());
  await other.open(MENU);
  await other.importSave();
  await expect(stars(page)).toHaveAccessibleName("Stars: 5/48");
  await buyBlade(arcade, 2);
  await other.importSave(saveFile([won(3)]));
  await arcade.reload();
  await expect(stars(page)).toHaveAccessibleName("Stars: 6/48");
  expect((await arcade.exportSave()).games.bedwars).toHaveLength(7);
});

for (const [told, row] of [
  ["is damaged", { version: 1, game: "bedwars", entry: "scribble" }],
  ["is from a newer Pentacade", { version: 3, game: "bedwars", entry: won(2) }],
]) {
  test(`a row that ${told} is kept aside`, async ({ arcade, page }) => {
    await arcade.open();
    await rows(page, [row, { version: 1, game: "bedwars", entry: won(1) }]);
    await arcade.open(MENU);
    await expect(page.getByText(told)).toBeVisible();
    await expect(stars(page)).toHaveAccessibleName("Stars: 1/48");
    await arcade.importSave(saveFile([won(2)]));
    const after = await rows(page);
    expect([after[0], after.length]).toEqual([row, 3]);
  });
}

test("a newer release's database is left untouched", async ({ arcade, page }) => {
  await arcade.open();
  await rows(page, ["future"], 2);
  await arcade.open(MENU);
  await expect(page.getByText("from a newer Pentacade")).toBeVisible();
  await arcade.importSave();
  expect(await rows(page, [], 2)).toEqual(["future"]);
});

test("settings outlast a reload, and reduced motion starts from the system's", async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(
    () => sessionStorage.seen ?? localStorage.setItem("pentacade.settings", "{oops"),
  );
  await arcade.open();
  await page.evaluate(() => sessionStorage.setItem("seen", "yes"));
  await arcade.press("Settings");
  await expect(arcade.button("Reduced motion")).toHaveAttribute("aria-pressed", "true");
  await arcade.press("Reduced motion", "Graphics: auto");
  await arcade.reload();
  await arcade.press("Settings");
  await expect(arcade.button("Reduced motion")).toHaveAttribute("aria-pressed", "false");
  await expect(arcade.button("Graphics: low")).toBeVisible();
});
