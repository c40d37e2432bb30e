// Being out, and goals.
import { expect, saveFile, test } from "../../../e2e/support/arcade.ts";
import { DUDE_MENU, fallOff } from "./support.ts";

const WON = { id: "match:a", kind: "match", xp: 30, prizes: "bow_tie of_a_later_day bow" };

test("a prize from another device is put on, lasts a reload, and brings its emote to a match", async ({
  arcade,
  page,
}) => {
  await arcade.spare();
  await arcade.open(DUDE_MENU);
  await arcade.press("Wardrobe");
  await expect(arcade.button("Goals")).toHaveCount(0);
  await arcade.press("Close");
  await arcade.importSave(saveFile([WON], "dude"));
  await arcade.press("Wardrobe", "Goals");
  for (const name of ["Bow Tie", "Take a Bow"]) {
    await arcade.press(name);
    await expect(arcade.button(name)).toHaveAttribute("aria-pressed", "true");
  }
  await arcade.press("Duck Floatie, locked");
  await expect(page.locator(".dd-caption")).toContainText("Goal: Win without jumping");
  await arcade.reload();
  await arcade.press(/^PLAY/);
  expect((await arcade.stepAndLook(60)).panel.sidelines.rested).toBe(true);
  await page.keyboard.press("KeyG");
  expect((await arcade.stepAndLook(2)).panel.sidelines.rested).toBe(false);
});

test("one who is out skips to the result, and is paid once for backing its winner", async ({
  arcade,
  page,
}) => {
  await arcade.spare();
  await arcade.fixSeeds();
  await arcade.open(DUDE_MENU);
  /** Plays the same match each time. */
  const back = async (name = "") => {
    await arcade.press("Dangerous Bridge", /^PLAY/);
    await fallOff(arcade);
    await arcade.press("No thanks");
    await arcade.stepUntil(({ panel }) => panel.result, 60);
    await expect(page.locator(".dd-placings")).toContainText("No winner yet");
    await arcade.press("Watch");
    while (!(await arcade.stepAndLook(1)).panel.watching.includes(name)) {
      await arcade.press("Next player");
    }
    await arcade.press(/^Back to win/, "Skip");
    const { placings, sidelines } = (await arcade.stepAndLook(400)).panel;
    expect(placings.rows.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6]);
    await expect(page.locator(".dd-pick")).toContainText(sidelines.backing.won ? "+" : "in vain");
    await arcade.step(1);
    await arcade.reload();
    return { winner: placings.rows[0].name, ...sidelines.backing };
  };
  const { winner } = await back();
  const { won, match } = await back(winner);
  expect(won).toBe(true);
  await back(winner);
  const saved = JSON.stringify(await arcade.exportSave());
  expect(saved.match(/backing:\d+/g)).toEqual([`backing:${match}`]);
});
