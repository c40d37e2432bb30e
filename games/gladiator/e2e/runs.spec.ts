// A run from its saving to its end, and what the menu keeps of it.
import { Arcade, expect, test } from "../../../e2e/support/arcade.ts";
import {
  continueRun,
  FIRST_FIGHT,
  facing,
  foe,
  GLADIATOR_MENU,
  KINDS,
  storedEntries,
  storeRun,
  untilResult,
  untilScene,
} from "./support.ts";

const TRIO = [foe("skeleton", "slash"), foe("goblin", "stab"), foe("archer", "shoot")];
const DOOMED = facing([foe("orc", "smash", { power: 90 })]);

function standing({ scene, round, health, stamina, gold, cell, foes }) {
  return { scene, round, health, stamina, gold, cell, foes };
}

async function attack(arcade, ...until) {
  await arcade.page.keyboard.press("KeyJ");
  return until.length > 0 ? untilScene(arcade, ...until) : untilResult(arcade);
}

test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
});

test("a reload or a closed tab loses nothing and rerolls nothing", async ({
  arcade,
  page,
  context,
}) => {
  await continueRun(arcade, { won: 4, gold: 33, ...facing(TRIO) });
  const first = standing(await attack(arcade, "orders"));
  expect(first.health).toBeLessThan(100);
  await arcade.reload();
  await arcade.press("Resume");
  expect(standing(await arcade.step(1))).toEqual(first);

  const second = standing(await attack(arcade, "orders"));
  await page.close();
  const later = await Arcade.on(await context.newPage());
  await later.open(GLADIATOR_MENU);
  await expect(later.button(/^Continue/)).toContainText(`Act I, fight 5${second.health}/10033`);
  await later.press(/^Continue/);
  expect(standing(await later.step(1))).toEqual(second);
  expect((await storedEntries(later)).map(({ kind }) => kind)).toEqual(["run"]);
});

test("of two tabs on one run, the one that is behind is told and loses nothing", async ({
  arcade,
  context,
}) => {
  await continueRun(arcade, { won: 4, ...facing(TRIO) });
  const other = await Arcade.on(await context.newPage());
  await other.open(GLADIATOR_MENU);
  await other.press(/^Continue/);
  const ahead = standing(await attack(other, "orders"));
  await arcade.page.keyboard.press("KeyL");
  await arcade.step(1);
  await expect(arcade.page.getByText("gone further in another tab")).toBeVisible();
  await arcade.press(/^Continue/);
  expect(standing(await arcade.step(1))).toEqual(ahead);
});

test("steps that come faster than they are stored are not taken for another tab's", async ({
  arcade,
  page,
}) => {
  await continueRun(arcade, { won: 4, ...facing(TRIO) });
  await page.keyboard.press("KeyJ");
  await page.evaluate(() => Promise.all(Array.from({ length: 30 }, () => pentacade.step(20))));
  expect(await arcade.state()).toMatchObject({ scene: "orders" });
  expect(await storedEntries(arcade)).toHaveLength(1);
});

test("a loss says why, and Restart begins a new run", async ({ arcade }) => {
  await continueRun(arcade, { won: 7, relics: ["laurel"], ...DOOMED });
  await attack(arcade);
  await expect(arcade.dialog("Game over")).toContainText(/Felled by the Orc.*winds up.*7Fights/);
  await arcade.press("Restart");
  expect(await arcade.step(1)).toMatchObject({
    scene: "road",
    fights_won: 0,
    health: 100,
  });
  expect((await arcade.panel()).relics).toEqual([]);
});

test("giving up a run is asked twice, and Quit keeps it", async ({ arcade }) => {
  await continueRun(arcade, { won: 4, ...facing(TRIO) });
  await arcade.press("Pause", "Restart");
  await expect(arcade.dialog("Start again?")).toContainText("gold, gear and relics");
  await arcade.press("Keep it", "Quit", "New run", "Keep it", /^Continue/);
  expect((await arcade.step(1)).fights_won).toBe(4);
  await arcade.press("Pause", "Restart", "Start again");
  expect(await arcade.step(1)).toMatchObject({ scene: "road", fights_won: 0 });
  await arcade.press("Pause", "Quit", /^Hard/, "New run", "Start again");
  await arcade.step(1);
  expect((await arcade.panel()).level).toBe("hard");
});

test("practice stores nothing, and restarts without a question", async ({ arcade, page }) => {
  await arcade.open(FIRST_FIGHT);
  await page.keyboard.down("KeyD");
  await untilScene(arcade, "orders");
  await page.keyboard.up("KeyD");
  await attack(arcade, "orders");
  await arcade.press("Pause", "Restart");
  expect((await arcade.step(1)).scene).toBe("road");
  await arcade.open(GLADIATOR_MENU);
  await expect(arcade.button("Fight!")).toBeVisible();
  expect(await storedEntries(arcade)).toEqual([]);
});

test("the bestiary fills as foes are met and slain", async ({ arcade, page }) => {
  await arcade.open(GLADIATOR_MENU);
  await expect(arcade.button(/^Bestiary/)).toContainText(`0/${KINDS.length}`);
  await arcade.press("Fight!");
  await page.keyboard.down("KeyD");
  await untilScene(arcade, "orders");
  await page.keyboard.up("KeyD");
  while ((await arcade.state()).scene === "orders") await attack(arcade, "orders", "cheer");
  await arcade.press("Pause", "Quit", /^Bestiary/);
  await expect(arcade.dialog("Bestiary")).toContainText(/Goblin.*Slain: 1.*stabs.*Moves: Stab/);
  await expect(page.getByRole("button", { name: "Not yet met" })).toHaveCount(KINDS.length - 1);
});

test("renown unlocks a gladiator, whom Restart keeps, and the history has the run", async ({
  arcade,
  page,
}) => {
  await arcade.open(GLADIATOR_MENU);
  await expect(arcade.button(/^Gladiators/)).toBeHidden();
  await continueRun(arcade, { won: 16, relics: ["laurel"], met: [{ kind: "orc" }], ...DOOMED });
  await attack(arcade);
  const earned = (await arcade.panel()).result.renown;
  await expect(arcade.dialog("Game over")).toContainText(`+${earned} renown`);
  await expect(arcade.dialog("Game over")).toContainText("Unlocked: The Huntress");
  await arcade.press("Menu", "History");
  await expect(arcade.dialog("History")).toContainText(/Felled by the Orc at fight 17.*Laurel/);
  await arcade.press("Close", /^Gladiators/);
  await expect(arcade.button(/^The Titan.*renown/)).toBeDisabled();
  await arcade.press(/^The Huntress/, "Close", "Fight!");
  expect((await arcade.step(1)).weapon).toBe("spear");
  await arcade.press("Pause", "Quit", /^Continue/);
  await arcade.step(1);
  await arcade.press("Pause", "Restart", "Start again");
  await arcade.step(1);
  expect((await arcade.panel()).champion).toBe("huntress");
  await expect(page.locator(".gl-announcement")).toContainText("waits at its end");
});

test("a win at Hard opens the first rank, which Restart keeps", async ({ arcade }) => {
  await storeRun(arcade, { won: 18, level: "hard", scene: "won" });
  await arcade.press("Ranks");
  await expect(arcade.button(/^2.*Win rank 1/)).toBeDisabled();
  await arcade.press(/^1\D/, "Close");
  await expect(arcade.button(/^Rank 1/)).toHaveAttribute("aria-pressed", "true");
  await arcade.press("Fight!", "Pause", "Quit", /^Continue/, "Pause", "Restart", "Start again");
  await arcade.step(1);
  expect(await arcade.panel()).toMatchObject({ level: "hard", rank: 1 });
});

test("a run that the first release stored goes on, to the map", async ({ arcade }) => {
  await arcade.open("#/");
  await arcade.importSave("games/gladiator/saves/version-2.json");
  await arcade.open(GLADIATOR_MENU);
  await arcade.press(/^Continue/);
  const stored = { scene: "orders", fights_won: 8, gold: 64, foes: [{ kind: "shaman" }] };
  expect(await arcade.step(1)).toMatchObject(stored);
  while ((await arcade.state()).scene === "orders") await attack(arcade, "orders", "cheer");
  await arcade.page.keyboard.down("KeyD");
  expect((await untilScene(arcade, "fork")).fights_won).toBe(9);
});

test("the ending opens Endless, whose best score is kept", async ({ arcade, page }) => {
  await storeRun(arcade, {
    won: 17,
    ...facing([{}, foe("bone_king", "doom", { health: 1, phase: 2 })]),
  });
  await expect(arcade.button(/^Endless/)).toBeDisabled();
  await arcade.press(/^Continue/);
  await attack(arcade);
  await expect(arcade.dialog("Champion!")).toContainText(/The (Bone King|Pale Queen) has fallen/);
  await expect(arcade.button("On to Endless")).toBeFocused();
  await arcade.press("On to Endless");
  await arcade.step(1);
  await expect(page.locator(".gl-track")).toHaveText("Wave 1");

  for (const won of [9, 4]) {
    await continueRun(arcade, { mode: "endless", won, ...DOOMED });
    await attack(arcade);
    await expect(arcade.dialog("Game over")).toContainText(
      new RegExp(`${won}Waves.*Best score: 9`),
    );
  }
  await arcade.reload();
  await expect(arcade.button(/^Endless/)).toContainText("Best: 9");
  await expect(arcade.button(/^Normal/)).toContainText("Won 1");
});
