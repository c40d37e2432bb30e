// The creator's choice of how a fighter fights, and the dummy that it is tried on.
import { centreOf, expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { touchFighter } from "./fight.ts";
import { card, field, openMenu, pressOn, spar, stored, TOOL } from "./support.ts";

const ARCHER = "Name: Pim\nAppearance: She carries a bow\nPowers: Hurls fireballs, Belly Charge";

test.use(PHONE);
test.beforeEach(async ({ arcade, page }) => {
  await openMenu(arcade);
  await arcade.press(TOOL.text);
  await field(page, "Prompt").fill(ARCHER);
  await expect(field(page, "Name")).toHaveValue("Pim");
});

test("the words choose the moves, and a choice by hand says when it overrules them", async ({
  arcade,
  page,
}) => {
  await expect(page.getByLabel("What it understood")).toContainText(
    "Family RangedSkill Fire projectileFinisher Belly Charge (rush)",
  );
  await arcade.press("Moves");
  await field(page, "Weapon family").selectOption("heavy");
  await field(page, "Skill shape").selectOption("trap");
  await arcade.press("Add to roster");
  await expect(card(page, "Pim")).toHaveText(/FamilyHeavy.*fireballs\. Trap.*Belly Charge\. Rush/);
  expect((await stored(page)).rows[0].entry.character).toMatchObject({
    look: { weapon: "hammer" },
    shape: "trap",
  });

  await pressOn(page, "Pim", "Edit");
  await field(page, "Powers").fill("Thunder Roar\nLeaves mines");
  await expect(page.locator(".tv-tool-warning")).toContainText(
    "The skill is set by hand to be a trap. The words would make it a burst.",
  );
  await arcade.press("Follow the words for the skill", "Save changes");
  await expect(card(page, "Pim")).toHaveText(/FamilyHeavy.*Roar\. Burst.*Leaves mines\. Trap/);
});

test("a draft is tried on the dummy with keys and thumbs, and is still there afterwards", async ({
  arcade,
  page,
}) => {
  const news = page.getByLabel("Combat messages");
  await arcade.press("Try it");
  await page.keyboard.press("KeyK");
  await spar(arcade, 150);
  await expect(page.locator(".tf-hint")).toContainText("finisher: Belly Charge");
  await expect(page.getByLabel("Damage dealt")).toContainText("1 hit");
  await page.keyboard.press("KeyK");
  await spar(arcade, 240);
  await expect(news).toContainText("Pim’s Belly Charge hits Dummy");

  const hands = await touchFighter(arcade);
  await arcade.tap(arcade.button("Change the drill"));
  await spar(arcade, 60);
  await hands.press("Strike");
  await spar(arcade, 60);
  await expect(news).toContainText("Dummy blocks");
  await arcade.touch(1, ...(await centreOf(arcade.button("Strike"))));
  await spar(arcade, 50);
  await arcade.lift(1);
  await spar(arcade, 40);
  await expect(news).toContainText("Pim breaks Dummy’s guard!");

  await page.keyboard.press("Escape");
  await expect(field(page, "Prompt")).toHaveValue(ARCHER);
  expect((await stored(page)).rows).toEqual([]);
});
