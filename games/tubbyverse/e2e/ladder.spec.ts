// Tubbyverse's ladder, and what it unlocks.
import { readFileSync } from "node:fs";
import { Arcade, expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { screenCheck } from "../../../e2e/support/layout.ts";
import { winByBot, winWithKeys } from "./fight.ts";
import {
  card,
  chooseFile,
  climbedSave,
  fileOf,
  notice,
  openMenu,
  pressOn,
  stored,
  TUBBY_MENU,
} from "./support.ts";

const rungOf = async (arcade) => (await arcade.panel()).rung;

test.use(PHONE);
test.beforeEach(async ({ arcade }) => {
  await arcade.preset({ picks: { "tubbyverse.level": "easy" } });
  await openMenu(arcade);
});

test("a rung that is won with keys brings its rival and its prize, and leads to the next", async ({
  arcade,
  page,
}) => {
  await arcade.importSave(climbedSave("aki", 1));
  await arcade.press("Roster");
  await pressOn(page, "Aki Lanternpaw", "Edit");
  await arcade.press("Look");
  await expect(arcade.button("Monk’s Sash Win ladder fight 2")).toBeDisabled();
  await arcade.press("Back", "Back", "Start", "Ladder", /^Fight 3/);
  await expect(arcade.button("Win fight 2 first")).toBeDisabled();
  await arcade.press(/^Fight 2/, "Fight!");
  await expect(page.locator(".tf-chapter")).toHaveText("Fight 2 of 8: The Gatekeeper");

  await arcade.press("Skip");
  await arcade.step(6000);
  await expect(page.locator(".result-note")).toHaveText("Fight 2 of 8 not won: The Gatekeeper");
  await expect(page.getByLabel("Rewards")).toHaveCount(0);
  await arcade.press("Try again");
  expect(await rungOf(arcade)).toBe(2);
  await winWithKeys(arcade);
  await expect(page.getByLabel("Rewards")).toHaveText(/Bunta Peachfist joins.*Monk’s Sash/);
  await screenCheck(arcade, ".tf-rewards")("rewards");

  await arcade.press("Next fight");
  expect(await arcade.panel()).toMatchObject({ rung: 3, arena: "lake" });
  await arcade.press("Pause", "Quit", "Roster");
  await expect(card(page, "Bunta Peachfist")).toContainText("Fists");
  await pressOn(page, "Aki Lanternpaw", "Edit");
  await arcade.press("Look", "Monk’s Sash");
  await expect(arcade.button("Monk’s Sash")).toHaveAttribute("aria-pressed", "true");
});

test("a fight keeps its rung through another tab's wins, a reload and a restart", async ({
  arcade,
  page,
}) => {
  await arcade.press("Start", "Ladder", "Fight!", "Skip");
  await arcade.step(30);
  const other = await Arcade.on(await page.context().newPage());
  await other.open(TUBBY_MENU);
  await other.importSave(climbedSave("aki", 4));
  await other.page.close();

  await arcade.reload();
  expect(await rungOf(arcade)).toBe(1);
  await arcade.press("Restart");
  expect(await rungOf(arcade)).toBe(1);
  await arcade.press("Pause", "Quit", "Quick fight Ladder, fight 5");
  expect(await rungOf(arcade)).toBe(5);

  await arcade.press("Pause", "Quit", "Start", "Ladder", "Climber: next", "Fight!");
  expect(await arcade.panel()).toMatchObject({ rung: 1, fighters: [{ key: "kuro" }, {}] });
});

test("the summit tells the fighter's ending, and a second climb keeps its place", async ({
  arcade,
  page,
}) => {
  await arcade.importSave(climbedSave("aki", 8));
  await arcade.press("Start", "Ladder");
  await expect(page.getByLabel("This fight")).toContainText("Fight 1");
  await arcade.press(/^Fight 8/, "Fight again");
  await winByBot(arcade);
  await arcade.press("The wish");
  await expect(arcade.dialog("The wish")).toContainText("festival lantern");
  await screenCheck(arcade, ".tf-ending p")("ending");
  await arcade.press("Next", "Next");
  await expect(arcade.dialog("The wish")).toContainText("Keep the eight lanterns");
  await arcade.press("Next", "The end", /^Fight 2/, "Fight again");
  await winWithKeys(arcade);
  await arcade.press("Next fight", "Pause", "Quit", /^Quick fight/);
  expect(await rungOf(arcade)).toBe(3);
});

test("an imported fighter keeps a prize that has not been won here", async ({ arcade, page }) => {
  const file = JSON.parse(
    readFileSync("games/tubbyverse/tools/tests/fixtures/fighter-1.json", "utf8"),
  );
  Object.assign(file, { look: { ...file.look, worn: ["belt"] }, crest: "", model: "" });
  await arcade.press("Roster");
  await chooseFile(arcade, "Import a fighter", fileOf("fighter.json", JSON.stringify(file)));
  await pressOn(page, file.sheet.name, "Edit");
  await arcade.press("Look", "Champion’s Belt", "Champion’s Belt", "Save changes");
  await expect(notice(page)).toContainText("is saved");
  expect((await stored(page)).rows.at(-1).entry.character.look.worn).toEqual(["belt"]);
});
