// A browser that will not promise to keep the save.
import { readFileSync } from "node:fs";
import { expect, GAMES, MENU, PHONE, saveFile, test, wholeSave } from "./support/arcade.ts";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1";

const offer = (page) => page.getByRole("region", { name: "Backup" });
const results = (count) =>
  saveFile(Array.from({ length: count }, (_, index) => ({ id: `${index}`, kind: "match" })));

function hiddenControls(floating) {
  const over = floating.getBoundingClientRect();
  return [...document.querySelectorAll("#app button")]
    .filter((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    })
    .map((button) => button.ariaLabel ?? button.textContent);
}

function answerPersist(page, answer) {
  return page.addInitScript((given) => {
    navigator.storage.persist = given === "missing" ? undefined : async () => given;
  }, answer);
}

/** By then an offer that is due has come. */
async function expectNoOffer(arcade) {
  await arcade.reload();
  await arcade.press("Settings", "Save", "Close");
  await expect(offer(arcade.page)).toHaveCount(0);
}

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.spare({}, { backups: true }));

for (const answer of [false, "missing"]) {
  test(`with persist ${answer}, a backup is offered once, and again after much more`, async ({
    arcade,
    page,
  }) => {
    await answerPersist(page, answer);
    await arcade.open(MENU);
    await expectNoOffer(arcade);
    await arcade.importSave(results(1));
    const download = page.waitForEvent("download");
    await arcade.press("Back up");
    const file = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(file.games.bedwars).toHaveLength(1);

    await arcade.importSave(results(20));
    await expectNoOffer(arcade);
    await arcade.open("#/");
    await arcade.importSave(results(21));
    await arcade.press("Not now");
    await expectNoOffer(arcade);
  });
}

test("the offer hides no control of any game's menu", async ({ arcade, page }) => {
  await answerPersist(page, false);
  await arcade.open();
  await arcade.importSave(wholeSave());
  for (const game of GAMES) {
    await page.evaluate(() => localStorage.removeItem("pentacade.backup"));
    await arcade.open(`#/${game}`);
    for (const [width, height] of [
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => offer(page).evaluate(hiddenControls), game).toEqual([]);
    }
  }
});

test("a save that the browser keeps needs no backup", async ({ arcade, page }) => {
  await answerPersist(page, true);
  await arcade.open(MENU);
  await arcade.importSave(results(30));
  await expectNoOffer(arcade);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("the offer names the seven days, and then the way round them", async ({ arcade, page }) => {
    await answerPersist(page, false);
    await arcade.open();
    await arcade.importSave();
    await expect(offer(page)).toContainText("seven days");
    await arcade.press("Back up");
    await expect(page.getByText(/Add to Home Screen.*starts empty/)).toBeVisible();
  });

  test("a new Home Screen app says where the progress is", async ({ arcade, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await arcade.open();
    await expect(page.getByText("Played in Safari before?")).toBeVisible();
  });
});
