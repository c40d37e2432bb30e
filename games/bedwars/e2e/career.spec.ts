import { Arcade, expect, MENU, PHONE, test } from "../../../e2e/support/arcade.ts";
import { keyHands, playOn } from "../../../e2e/support/hands.ts";
import { screenCheck } from "../../../e2e/support/layout.ts";
import { DAWN, MIGHT, openCareer, wins } from "./career.ts";

const hero = (arcade, name) => arcade.button(new RegExp(`^${name}`));

test.use(PHONE);
test.beforeEach(async ({ arcade }) => {
  await arcade.spare();
  await arcade.fixSeeds();
});

test("a win opens a hero, who stays chosen in a second tab and after a reload, and plays", async ({
  arcade,
  page,
  context,
}) => {
  await openCareer(arcade, [...wins(3), ...MIGHT]);
  await expect(arcade.button("Heroes")).toHaveCount(0);
  await arcade.press(/^PLAY/);
  expect((await playOn(arcade, keyHands(arcade))).outcome).toBe("win");
  await arcade.step(600);
  await expect(page.getByText("New hero: Archer")).toBeVisible();
  await screenCheck(arcade, ".bw-prize")("a result with a prize");

  const other = await Arcade.on(await context.newPage());
  await other.open(MENU);
  await other.press("Heroes");
  await arcade.press("Heroes");
  await expect(hero(arcade, "Spinner")).toBeDisabled();
  await expect(hero(arcade, "Spinner")).toContainText(/Win level \d/);
  await arcade.press(/^Archer/);
  await expect(hero(other, "Archer")).toHaveAttribute("aria-pressed", "true");
  await other.page.close();

  await arcade.reload();
  await arcade.press(/^PLAY/);
  expect((await arcade.state()).hero).toBe("archer");
  await playOn(arcade, keyHands(arcade), ({ hint }) => hint?.topic === "stance");
  await expect(page.locator(".bw-hint")).toHaveText("Stand still to shoot");
});

test("twelve levels won in the released game keep their worth, and open the rest", async ({
  arcade,
  page,
}) => {
  await arcade.open(MENU);
  await arcade.importSave("games/bedwars/saves/version-2-twelve-levels.json");
  await expect(page.getByRole("img", { name: "Stars: 30/48" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Gold: 4190" })).toBeVisible();
  await arcade.press("Upgrades");
  await expect(arcade.button(/^Blade/).getByLabel(/^Rank 2 of/)).toBeVisible();
  await arcade.press("Close", "Heroes");
  await expect(page.locator(".bw-hero:not([aria-disabled])")).toHaveCount(4);
  await arcade.press("Close", "Levels");
  await expect(arcade.button(/^Nightmare/)).toHaveCount(0);
  await expect(arcade.button(/^Level 14:/)).toBeDisabled();
  await arcade.press(/^Level 13:/);
  expect(await arcade.panel()).toMatchObject({ mode: "campaign", level: "13" });
});

test("a won campaign opens nightmare, which has its own stars and is kept by Again", async ({
  arcade,
  page,
}) => {
  await openCareer(arcade, [...wins(16), ...wins(1, "nightmare"), DAWN]);
  await expect(arcade.button(/^Endless Dawn seen/)).toBeVisible();
  await expect(arcade.button(/^PLAY Nightmare 2/)).toBeVisible();
  await arcade.hide(".turn-hint");
  const check = screenCheck(arcade, ".bw-biome h3");
  await check("menu");
  await arcade.press("Heroes");
  await check("heroes");
  await arcade.press("Close", "Levels", "Campaign 32/48");
  await expect(arcade.button(/^Level 3:/)).toBeEnabled();
  await arcade.press("Nightmare 2/48");
  await expect(arcade.button(/^Level 3:/)).toBeDisabled();
  await check("nightmare's levels");
  await arcade.press(/^Level 2:/);
  await expect(page.locator(".bw-notice")).toHaveText(/^Nightmare/);
  await arcade.autoplay("random");
  await arcade.step(216_000);
  await arcade.press("Again");
  expect(await arcade.panel()).toMatchObject({ mode: "nightmare", level: "2", outcome: null });
});
