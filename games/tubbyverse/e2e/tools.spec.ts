// Tubbyverse's menu, and the tools that work on words.
import { expect, PHONE, saveFile, test } from "../../../e2e/support/arcade.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import {
  card,
  createByText,
  field,
  fightAs,
  notice,
  openMenu,
  pressOn,
  SHEET,
  stored,
  TOOL,
} from "./support.ts";

const names = ({ fighters }) => fighters.map(({ name }) => name);

test("Enter twice starts a duel, and the picks outlast a reload", async ({ arcade, page }) => {
  await openMenu(arcade);
  await expect(page.getByRole("heading", { name: "Tubbyverse: Feudal Combat" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(arcade.button("1v1 Duel")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await arcade.panel()).toMatchObject({ mode: "duel", level: "easy" });

  await page.keyboard.press("Escape");
  await arcade.press(
    "Quit",
    "Start",
    "CPU level: next",
    "CPU level: next",
    "Player 1: next",
    "Fighter 2: previous",
    "Speech",
  );
  await expect(arcade.button("People: next")).toBeDisabled();
  await arcade.reload();
  await arcade.press("Start");
  await expect(arcade.button("Speech")).toHaveAttribute("aria-pressed", "true");
  await arcade.press("1v2 Survival");
  expect(await arcade.panel()).toMatchObject({ mode: "survival", level: "hard" });
  expect(names(await arcade.state())).toEqual(["Kuro Thorn", "Mira Dawnbell", "Aki Lanternpaw"]);
});

test("a gamepad works a tool's lists, and seats a second person", async ({ arcade, page }) => {
  const pad = await plugInPad(page);
  await openMenu(arcade);
  await arcade.button(TOOL.chapters).focus();
  await pad("A");
  await arcade.button("New chapter").focus();
  await pad("Down", "A");
  await expect(field(page, "Character")).toHaveValue("kuro");
  await pad("B");
  await expect(arcade.button(TOOL.chapters)).toBeFocused();
  await arcade.press("Start");
  await expect(page.getByText("1 gamepad connected")).toBeVisible();
  await pad("Down", "Down", "Right", "Right", "A");
  await expect(page.getByText("Player 1 has the keys")).toBeVisible();
  await pad("Up", "A");
  expect((await arcade.panel()).fighters.flatMap(({ player }) => player ?? [])).toEqual([1, 2]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrolls the roster, Back leaves it, and one tap is playing", async ({
    arcade,
    page,
  }) => {
    await openMenu(arcade);
    await arcade.press("Roster");
    const { x, y } = await card(page, "Aki Lanternpaw").getByRole("button").first().boundingBox();
    for (const up of [0, 30, 60, 120]) await arcade.touch(1, x + 20, y + 20 - up);
    await arcade.lift(1);
    expect(
      await page.locator(".tv-tool-page").evaluate((sheet) => sheet.scrollTop),
    ).toBeGreaterThan(40);
    await page.goBack();
    await arcade.press(/^Quick fight/);
    expect((await arcade.step(5)).tick).toBe(5);
  });
});

test("a fighter made from text outlasts a reload and fights", async ({ arcade, page }) => {
  await openMenu(arcade);
  await arcade.press(TOOL.text);
  await field(page, "Character type").selectOption("enemy");
  await field(page, "Prompt").fill(SHEET);
  await expect(field(page, "Species")).toHaveValue("Fox spirit");
  await expect(field(page, "Character type")).toHaveValue("villainous");
  await expect(field(page, "Not placed in any field")).toHaveValue("Likes: plums");
  await arcade.press("Add to roster");
  await expect(notice(page)).toContainText("joins the roster");

  await arcade.reload();
  await arcade.press("Roster");
  for (const words of ["Villainous", "Fox spirit", "toll bridge", "Cinder Fan", "every teahouse"]) {
    await expect(card(page, "Pim Ashtail")).toContainText(words);
  }
  expect(await fightAs(arcade, "Pim Ashtail")).toMatchObject({
    name: "Pim Ashtail",
    body: "warrior",
    crest: false,
  });
  expect((await arcade.panel()).fighters[0].skill).toBe("Cinder Fan");
});

test("what is set by hand stays, while the rest follows the words", async ({ arcade, page }) => {
  await openMenu(arcade);
  await arcade.press(TOOL.text);
  await field(page, "Prompt").fill(SHEET);
  await field(page, "Name").fill("Pimmy");
  await arcade.press("Look");
  await expect(field(page, "Ears")).toHaveValue("fox");
  await field(page, "Hat").selectOption("crown");
  await arcade.press("Moves");
  await field(page, "Element").selectOption("ice");
  await arcade.press("Sheet");
  await field(page, "Prompt").fill(SHEET.replace("Fox spirit", "Rabbit"));
  await expect(field(page, "Name")).toHaveValue("Pimmy");
  await arcade.press("Add to roster");

  await pressOn(page, "Pimmy", "Edit");
  await field(page, "Powers").fill("Snow Drum\n");
  await arcade.press("Save changes");
  await expect(card(page, "Pimmy")).toContainText("Snow Drum");
  const { rows } = await stored(page);
  expect(rows).toHaveLength(1);
  expect(rows[0].entry.character).toMatchObject({
    sheet: { powers: ["Snow Drum"] },
    look: { ears: "rabbit", hat: "crown", tails: 3 },
    element: "ice",
  });
});

test("a saved fighter's look and element follow edits of its species and powers", async ({
  arcade,
  page,
}) => {
  await openMenu(arcade);
  await createByText(arcade);
  await pressOn(page, "Pim Ashtail", "Edit");
  await field(page, "Species").fill("Rabbit");
  await field(page, "Powers").fill("Ice Blast");
  await arcade.press("Save changes");
  await expect(card(page, "Pim Ashtail")).toContainText("Ice: ");
  expect((await stored(page)).rows[0].entry.character.look).toMatchObject({
    ears: "rabbit",
    hat: "straw",
  });
});

test("a nameless prompt is saved, with a leftover placed and the dice taken back", async ({
  arcade,
  page,
}) => {
  const text = "Species: Frog\nPowers: Hop\nLikes: plums";
  await openMenu(arcade);
  await arcade.press(TOOL.text);
  await field(page, "Prompt").fill(text);
  await arcade.press("Roll the dice", "Roll the dice");
  await expect(field(page, "Prompt")).toHaveValue(/power is/);
  await arcade.press("Back to my words", "Put in Powers");
  await field(page, "Prompt").fill(text.replace("Hop", "Leap"));
  await expect(page.getByRole("region", { name: "What it understood" })).toContainText(
    "Leap, plums",
  );
  const name = await field(page, "Name").inputValue();
  await arcade.press("Add to roster");
  await expect(card(page, name)).toContainText("Leap, plums");
});

test("an amount set by hand is marked, and gives way to a prompt's new one", async ({
  arcade,
  page,
}) => {
  const understood = page.getByRole("region", { name: "What it understood" });
  await openMenu(arcade);
  await arcade.press(TOOL.items);
  await field(page, "Prompt").fill("Name: Clogs\nSpeed: +10%");
  await expect(understood).toContainText("+4 speed: 10% faster");
  await field(page, "Amount").fill("20");
  await expect(understood).toContainText("by hand +8 speed");
  await field(page, "Prompt").fill("Name: Clogs\nDefense: -5");
  await arcade.press("Create item");
  await expect(card(page, "Clogs")).toContainText("-5 defense: 15% more damage taken");
});

test("a chapter's opponent goes before an old pick, and a restart keeps the chapter", async ({
  arcade,
}) => {
  const won = (mission) => ({ id: mission, kind: "match", key: "aki", won: true, mission });
  await arcade.preset({ picks: { "tubbyverse.fighters": ["aki", "kuro"] } });
  await openMenu(arcade);
  await arcade.importSave(saveFile([won("aki-1")], "tubbyverse"));
  await arcade.press("Start", "Mission Mode");
  expect(names(await arcade.state())).toEqual(["Aki Lanternpaw", "Mira Dawnbell"]);
  await arcade.press("Skip", "Pause");
  await arcade.importSave(saveFile([won("aki-2")], "tubbyverse"));
  await arcade.press("Resume");
  await arcade.step(6000);
  await arcade.press("Rematch");
  expect((await arcade.panel()).chapter).toBe("Too Bright to Sleep");
  expect(names(await arcade.state())).toEqual(["Aki Lanternpaw", "Mira Dawnbell"]);
});

test("a refusal names its cause, and a draft outlasts it, Escape and a reload", async ({
  arcade,
  page,
}) => {
  await openMenu(arcade);
  await arcade.press(TOOL.text, "Add to roster");
  await expect(notice(page)).toContainText("prompt is empty");
  const prompt = field(page, "Prompt");
  await prompt.fill("é".repeat(50_001));
  await arcade.press("Add to roster");
  await expect(notice(page)).toContainText("100,000 bytes");

  await prompt.fill("");
  await prompt.pressSequentially("wasd jkl ip1234");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("!");
  await expect(prompt).toHaveValue("wasd jkl ip123!4");
  await prompt.fill("Species: frog");
  await expect(page.getByText("suggested name")).toBeVisible();
  await prompt.press("Escape");
  await expect(arcade.button("Start")).toBeVisible();
  await arcade.reload();
  await arcade.press(TOOL.text, "Reset", "Undo reset");
  await expect(prompt).toHaveValue("Species: frog");

  await field(page, "Name").fill("\u200d");
  await arcade.press("Add to roster");
  await expect(notice(page)).toContainText("visible character");

  const markup = '<img src=x onerror="throw 1">';
  await field(page, "Name").fill(markup);
  await arcade.press("Add to roster");
  await expect(card(page, markup).getByRole("heading")).toHaveText(markup);
});

test("the creator is fetched only when needed, and again after a failure", async ({
  arcade,
  page,
}) => {
  let asked = 0;
  await page.route(/tubbyverse-tools.*\.wasm/, (route) =>
    asked++ === 0 ? route.abort() : route.continue(),
  );
  await openMenu(arcade);
  await arcade.press("Roster", "Back");
  expect(asked).toBe(0);
  await arcade.press(TOOL.text);
  await expect(page.getByText("did not download")).toBeVisible();
  await field(page, "Prompt").fill(SHEET);
  await arcade.press("Try again");
  await expect(field(page, "Name")).toHaveValue("Pim Ashtail");
});

test("an item's bonus is capped, and it lies in the arena until taken out", async ({
  arcade,
  page,
}) => {
  await openMenu(arcade);
  await arcade.press(TOOL.items, "Create item");
  await expect(notice(page)).toContainText("prompt is empty");
  await field(page, "Prompt").fill("Name: Old Door");
  await field(page, "Item type").selectOption("armor");
  await expect(page.getByText("+5 defense")).toBeVisible();
  await field(page, "Prompt").fill("Name: Old Door\n+999 defence");
  await arcade.press("Create item");
  await expect(card(page, "Old Door")).toContainText("+10 defense (capped from 999)");
  for (const said of ["with 1 of", "with 2 of", "with 3 of", "up to 3 of one item"]) {
    await pressOn(page, "Old Door", "Spawn in arena");
    await expect(notice(page)).toContainText(said);
  }
  await pressOn(page, "Old Door", "Take one out");
  await expect(notice(page)).toContainText("with 2 of");
  await pressOn(page, "Old Door", "Edit");
  await field(page, "Name").fill("New Door");
  await arcade.press("Save changes");
  await expect(card(page, "New Door")).toBeVisible();

  await arcade.reload();
  await arcade.press(/^Quick fight/);
  const { pickups } = await arcade.state();
  expect(pickups.map(({ name }) => name).slice(3)).toEqual(["New Door", "New Door"]);
});

test("a chapter is written, edited and played, and a win marks it done", async ({
  arcade,
  page,
}) => {
  const entry = (key) => ({ id: "won", kind: "match", key: "mira", won: true, mission: key });
  await openMenu(arcade);
  await arcade.press(TOOL.chapters, "Save chapter");
  await expect(notice(page)).toContainText("needs a title");
  await field(page, "Character").selectOption("mira");
  await field(page, "Chapter title").fill("The Bel");
  await field(page, "Mission and dialogue").fill("Kuro: Finders keepers!");
  await arcade.press("Save chapter");
  await pressOn(page, "The Bel", "Edit");
  await field(page, "Chapter title").fill("The Bell");
  await arcade.press("Save changes");
  await expect(card(page, "The Bell")).toContainText("Not done");

  await arcade.reload();
  await arcade.importSave(saveFile([entry((await stored(page)).rows[0].entry.key)], "tubbyverse"));
  await arcade.press(TOOL.chapters, "All chapters");
  await expect(card(page, "The Bell").getByText("Done", { exact: true })).toBeVisible();
  await pressOn(page, "The Bell", "Play");
  expect(await arcade.panel()).toMatchObject({
    chapter: "The Bell",
    story: { text: "Finders keepers!" },
  });
  expect(names(await arcade.state())).toEqual(["Mira Dawnbell", "Kuro Thorn"]);
});

test("deleting leaves two characters and nothing dangling, and can be undone", async ({
  arcade,
  page,
}) => {
  const remove = async (name) => {
    await arcade.press(`Delete ${name}`);
    await expect(notice(page)).toContainText(`“${name}” is deleted`);
  };
  await openMenu(arcade);
  await createByText(arcade);
  await pressOn(page, "Pim Ashtail", "Use in battle");
  await arcade.press("Back", TOOL.chapters);
  await field(page, "Chapter title").fill("Ashes");
  await field(page, "Mission and dialogue").fill("Win.");
  await arcade.press("Save chapter");
  await expect(card(page, "Ashes")).toContainText("Pim Ashtail");

  await arcade.press("Back", TOOL.delete);
  await remove("Pim Ashtail");
  expect((await stored(page)).rows.map(({ entry }) => entry.kind)).toEqual(["deleted"]);
  const { picks } = await page.evaluate(() => JSON.parse(localStorage["pentacade.settings"]));
  expect(picks["tubbyverse.fighters"][0]).toBe("aki");
  await remove("Kuro Thorn");
  await arcade.press("Delete Aki Lanternpaw");
  await expect(notice(page)).toContainText("two characters must remain");
  await arcade.press("Deleted", "Restore Pim Ashtail", "Items");
  await expect(notice(page)).toContainText("is back");
  await remove("Rice Charm");
  await arcade.press("Chapters");
  await remove("Ashes");
  await arcade.press("Undo");
  await expect(arcade.button("Delete Ashes")).toBeVisible();

  await arcade.reload();
  await arcade.press(TOOL.delete, "Deleted", "Restore Kuro Thorn");
  await expect(page.locator(".tv-tool-line b")).toHaveText(["Rice Charm"]);
  await arcade.press("Chapters");
  await expect(arcade.button("Delete Ashes")).toBeVisible();
});

test("a chapter comes back with its built-in fighter, even after a reload", async ({
  arcade,
  page,
}) => {
  const chapter = { fighter: "kuro", title: "Thorns", text: "Win." };
  await openMenu(arcade);
  await arcade.importSave(
    saveFile([{ id: "a", kind: "chapter", key: "tale", revision: 1, chapter }], "tubbyverse", 2),
  );
  await arcade.press(TOOL.delete, "Delete Kuro Thorn");
  await expect(notice(page)).toContainText("is deleted");
  await arcade.reload();
  await arcade.press(TOOL.delete, "Deleted", "Restore Kuro Thorn", "Chapters");
  await expect(arcade.button("Delete Thorns")).toBeVisible();
});

test("a fighter edited on two devices is kept twice, as the preview says", async ({
  arcade,
  page,
}) => {
  await openMenu(arcade);
  await createByText(arcade);
  const [{ entry: made }] = (await stored(page)).rows;
  await pressOn(page, "Pim Ashtail", "Edit");
  await field(page, "Name").fill("Pim Here");
  await arcade.press("Save changes");
  await expect(card(page, "Pim Here")).toBeVisible();
  const character = { ...made.character, sheet: { ...made.character.sheet, name: "Pim There" } };
  const theirs = { ...made, id: "theirs", revision: 9, replaces: [made.id], character };
  const file = saveFile([theirs], "tubbyverse", 2);

  await arcade.reload();
  await expect(await arcade.chooseSave(file)).toContainText("“Pim Here” was changed on both");
  await arcade.press("Import", "Close");
  expect(await arcade.importSave(file)).toMatch(/already here/);
  expect(await arcade.importSave(saveFile([made], "tubbyverse", 2))).toMatch(/already here/);
  await arcade.press(TOOL.delete);
  await expect(page.locator(".tv-tool-line b").filter({ hasText: "Pim" })).toHaveText([
    /Pim (Here|There)/,
    /Pim (Here|There)/,
  ]);
});

test("a backup brings a deleted fighter back, when asked to", async ({ arcade, page }) => {
  await openMenu(arcade);
  await createByText(arcade);
  const backup = saveFile([(await stored(page)).rows[0].entry], "tubbyverse", 2);
  await arcade.press("Back", TOOL.delete, "Delete Pim Ashtail");
  await expect(notice(page)).toContainText("is deleted");
  await arcade.reload();
  expect(await arcade.importSave(backup)).toMatch(/or was deleted here/);
  await expect(await arcade.chooseSave(backup)).toContainText("“Pim Ashtail” is in the file");
  await arcade.press("Import and undelete", "Close", TOOL.delete);
  await expect(arcade.button("Delete Pim Ashtail")).toBeVisible();
});
