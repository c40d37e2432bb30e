// Between fights: the map, a stop, and the Armory's promises.
import { expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { continueRun, stoppedAt, untilScene } from "./support.ts";

const FORK = { won: 1, x: -14, scene: "fork" };

test.beforeEach(({ arcade }) => arcade.spare());

async function trail(arcade) {
  return (await arcade.panel()).map.points.filter(({ prospect }) => prospect === "here");
}

test("the arrow keys and Enter pick a lane of the map", async ({ arcade, page }) => {
  await continueRun(arcade, FORK);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await untilScene(arcade, "stop", "armory");
  expect(await trail(arcade)).toMatchObject([{ row: 1, lane: 2 }]);
});

test("the dice say how they fell", async ({ arcade, page }) => {
  for (let won = 1; ; won++) {
    await continueRun(arcade, stoppedAt("event", { won, gold: 500 }));
    if ((await arcade.panel()).stop.tale === "dice") break;
  }
  const [{ to: staked }] = (await arcade.panel()).stop.deals[0].changes;
  await expect(arcade.button(/^Throw/)).toContainText("An even chance");
  await page.keyboard.press("Enter");
  const { gold } = await arcade.step(2);
  const told = gold > staked ? `You win ${gold - staked}` : `You lose your ${500 - staked}`;
  await expect(page.locator(".gl-announcement")).toContainText(told);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("he looks over the map, rests, and gets what the rest said", async ({ arcade, page }) => {
    await continueRun(arcade, { ...FORK, fight: { wounds: 60 } });
    const { boss } = (await arcade.panel()).map;
    await expect(page.locator(".gl-legend")).toContainText(boss.tactic);
    await arcade.press(/^Elite.*ahead$/);
    await expect(page.locator(".gl-legend")).toContainText("A harder foe");
    await expect(arcade.button("Go on")).toBeDisabled();
    await arcade.press(/^Rest.*open$/, "Go on");
    await untilScene(arcade, "stop");
    await arcade.step(30);
    const [, promised] = /40\D+(\d+)/.exec(await arcade.button(/^Sleep/).textContent());
    await arcade.press(/^Sleep/);
    expect(await arcade.step(30)).toMatchObject({ scene: "armory", health: Number(promised) });
    await arcade.press("Map");
    await expect(arcade.button(/^Rest.*here$/)).toBeVisible();
  });

  test("a merchant sells one relic, and says what he lacks for the next", async ({ arcade }) => {
    const shop = stoppedAt("merchant", { offer: ["laurel", "brazier"], gold: 9999 });
    await continueRun(arcade, shop);
    const [{ from, to }] = (await arcade.panel()).stop.deals[0].changes;
    await continueRun(arcade, { ...shop, gold: from - to + 1 });
    await arcade.press(/^Buy Laurel/);
    expect(await arcade.step(30)).toMatchObject({ scene: "stop", gold: 1 });
    await expect(arcade.button(/^Buy Brazier/)).toContainText(`You need ${from - to} gold`);
    await expect(arcade.button(/^Buy Brazier/)).toBeDisabled();
    expect((await arcade.panel()).relics).toMatchObject([{ relic: "laurel" }]);
  });

  test("what the Armory's cards say comes true in the next fight", async ({ arcade, page }) => {
    await continueRun(arcade, { won: 0, x: -9, scene: "armory", gold: 999 });
    const promise = async (stall, row) => {
      const card = await page.getByRole("region", { name: stall }).textContent();
      return Number(new RegExp(`${row} \\d+ to (\\d+)`).exec(card)[1]);
    };
    await arcade.press("Show Spear", "Show Bronze");
    const damage = await promise("Weapon", "Damage");
    const health = await promise("Armor", "Max health");
    const stepCost = await promise("Armor", "Step stamina");
    for (const name of [/^Buy Spear/, /^Buy Bronze/, "To battle"]) {
      await arcade.press(name);
      await arcade.step(30);
    }
    await page.keyboard.down("KeyD");
    const before = await untilScene(arcade, "orders");
    expect(before.health).toBe(health);
    expect((await arcade.panel()).pads[0].stamina).toBe(stepCost);
    expect(before.weapon).toBe("spear");
    await arcade.press("Attack");
    const { foes } = await untilScene(arcade, "reply");
    expect(before.foes[0].health - foes[0].health).toBe(damage);
  });
});
