// Tubbyverse's fights, played with real keys, touches and gamepads.
import { centreOf, expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { screenCheck } from "../../../e2e/support/layout.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import { brawl, fightLink, headFor, keyFighter, touchFighter } from "./fight.ts";

const MENU = "#/tubbyverse";
const EASY = fightLink("duel", "easy");
const HUD_PARTS = ".tf-plate, .tf-clock, .tf-messages, .tf-line, .tf-company";

test.beforeEach(({ arcade }) => arcade.spare());

const bodies = async (arcade) => (await arcade.state()).fighters.map(({ body }) => body);

test("a duel is won with keys, told in the HUD, and followed by a rematch", async ({
  arcade,
  page,
}) => {
  await arcade.open(EASY);
  expect(await bodies(arcade)).toEqual(["warrior", "warrior"]);
  await expect(page.getByLabel("Player 1")).toHaveText(/Aki Lanternpaw100 HPheroicEnergy 0/);
  await expect(page.getByLabel("Opponent")).toContainText("100 HP");
  await expect(page.locator(".tf-clock")).toHaveText("1v1 Duel90");

  const hands = keyFighter(arcade);
  await brawl(arcade, hands, (state) => state.waves > 0);
  await expect(page.getByLabel("Combat messages")).toContainText("uses Lantern Burst!");
  expect((await brawl(arcade, hands)).outcome).toBe("win");

  await expect(arcade.dialog("Victory!")).toContainText("Aki Lanternpaw wins by knockout");
  await arcade.press("Rematch");
  expect(await arcade.state()).toMatchObject({ tick: 0, outcome: null });
});

test("L and Space both dash, and a pickup is taken by running over it", async ({
  arcade,
  page,
}) => {
  for (const key of ["KeyL", "Space"]) {
    await arcade.open("#/");
    await arcade.open(EASY);
    await page.keyboard.press(key);
    expect((await arcade.travel(20)).x).toBeGreaterThan(2.5);
  }
  let state = await arcade.state();
  const blade = state.pickups.find(({ name }) => name === "Moon Bamboo Blade");
  const hands = keyFighter(arcade);
  await arcade.unseen(async () => {
    while (state.pickups.some(({ name }) => name === blade.name)) {
      await headFor(hands, state, blade);
      state = await arcade.step(6);
    }
  });
  await expect(page.getByLabel("Player 1")).toContainText("+5 attack");
});

const doingAfter = async (arcade, ticks) => {
  const { doing, attack } = (await arcade.step(ticks)).fighters[0];
  return attack ?? doing;
};

test("held keys charge and guard, a tap does neither, and nothing stays held", async ({
  arcade,
  page,
}) => {
  await arcade.open(EASY);
  await page.keyboard.press("KeyJ");
  expect(await doingAfter(arcade, 16)).toBe("strike");
  await arcade.press("Pause", "Restart");

  await page.keyboard.down("KeyJ");
  await arcade.step(6);
  // A repeat, which as a new press would end the hold.
  await page.keyboard.down("KeyJ");
  expect(await doingAfter(arcade, 14)).toBe("charging");
  await arcade.stepUntil(({ panel }) => panel.fighters[0].smash === 1, 4);
  await expect(arcade.button("Strike")).toContainText("Let go!");
  await page.keyboard.up("KeyJ");
  expect(await doingAfter(arcade, 1)).toBe("smash");

  for (const interrupt of [
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => arcade.press("Pause", "How to fight", "Close", "Resume"),
  ]) {
    await arcade.press("Pause", "Restart");
    await page.keyboard.down("Space");
    expect(await doingAfter(arcade, 25)).toBe("guard");
    await expect(arcade.button("Dash")).toContainText("Guard");
    await interrupt();
    expect(await doingAfter(arcade, 1)).toBe("free");
    await page.keyboard.up("Space");
  }
});

test("a gamepad's held buttons guard and charge", async ({ arcade, page }) => {
  await plugInPad(page);
  await arcade.open(EASY);
  await page.evaluate(() => (pad.buttons[0].pressed = true));
  expect(await doingAfter(arcade, 20)).toBe("guard");
  await page.evaluate(() => {
    pad.buttons[0].pressed = false;
    pad.buttons[2].pressed = true;
  });
  expect(await doingAfter(arcade, 16)).toBe("charging");
});

test("a lesson that has been learnt is not given on the next visit", async ({ arcade, page }) => {
  const lesson = page.locator(".tf-hint");
  await arcade.open(MENU);
  await arcade.press(/^Quick fight/);
  await arcade.step(1);
  await expect(lesson).toContainText("Move");
  await page.keyboard.down("KeyW");
  await arcade.step(20);
  await page.keyboard.up("KeyW");
  await expect(lesson).toContainText("combo");
  await arcade.press("Pause", "Quit");
  await arcade.reload();
  await arcade.press(/^Quick fight/);
  await arcade.step(1);
  await expect(lesson).toContainText("combo");
});

test("the arena is remembered, and New foes replaces a foe who was picked", async ({ arcade }) => {
  await arcade.preset({ picks: { "tubbyverse.fighters": ["aki", "kuro"] } });
  await arcade.open(MENU);
  await arcade.press("Start", "Arena: next");
  await arcade.reload();
  await arcade.press("Start", "1v1 Duel");
  for (const [foe, then] of [
    ["kuro", "New foes"],
    ["mira", "Rematch"],
    ["mira", "Menu"],
  ]) {
    const { arena, fighters } = await arcade.panel();
    expect([arena, ...fighters.map(({ key }) => key)]).toEqual(["crater", "aki", foe]);
    await arcade.step(6000);
    await arcade.press(then);
  }
});

test("items are spawned by key and from the pause dialog", async ({ arcade, page }) => {
  await arcade.open(EASY);
  await arcade.press("Pause", /^Spawn Rice Charm/);
  expect((await arcade.step(1)).pickups.at(3).name).toBe("Rice Charm");
  await expect(arcade.button("Spawn an item")).toBeDisabled();
  const before = (await arcade.step(180)).pickups.length;
  await page.keyboard.press("KeyI");
  expect((await arcade.step(1)).pickups).toHaveLength(before + 1);
});

test("the capsule fighter takes over when the warrior's file is blocked or damaged", async ({
  arcade,
  page,
}) => {
  for (const answer of [(route) => route.abort(), (route) => route.fulfill({ body: "glTF?" })]) {
    await page.route("**/warrior*.bin", answer);
    await page.goto("about:blank");
    await arcade.open(EASY);
    expect(await bodies(arcade)).toEqual(["capsule", "capsule"]);
    await page.keyboard.down("KeyD");
    expect((await arcade.travel()).x).toBeGreaterThan(0.5);
    await page.keyboard.up("KeyD");
  }
  await page.unroute("**/warrior*.bin");
  await arcade.press("Pause", "Restart");
  await arcade.step(1);
  expect(await bodies(arcade)).toEqual(["warrior", "warrior"]);
});

test("attack labels are spoken only when asked for, and a browser without speech plays", async ({
  arcade,
  page,
}) => {
  await arcade.preset({ picks: { "tubbyverse.speech": true } });
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
  });
  await arcade.open(EASY);
  await page.keyboard.press("KeyK");
  await arcade.step(60);
  await expect.poll(() => page.evaluate(() => spoken)).toEqual(["Lantern Burst"]);

  await page.evaluate(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  await page.keyboard.press("KeyJ");
  expect((await arcade.step(2)).fighters[0].attack).toBe("strike");

  await page.evaluate(() => localStorage.setItem("pentacade.settings", "{}"));
  await arcade.reload();
  await page.keyboard.press("KeyK");
  await arcade.step(60);
  await arcade.step(1);
  expect(await page.evaluate(() => spoken)).toEqual([]);
});

test("eight people share a screen, one on the keys and seven on gamepads", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = Array.from({ length: 7 }, () => ({ axes: [0, 0, 0, 0], buttons: buttons() }));
    navigator.getGamepads = () => pads;
  });
  await arcade.preset({ picks: { "tubbyverse.people": 8 } });
  await arcade.open(MENU);
  await arcade.press("Start", "8-Player Chaos");
  const before = (await arcade.step(1)).fighters;
  await page.keyboard.press("KeyL");
  await page.evaluate(() => {
    pads[0].axes[1] = -1;
    pads[1].buttons[2].pressed = true;
    pads[6].buttons[3].pressed = true;
  });
  const after = (await arcade.step(10)).fighters;
  expect(after.map(({ doing, attack }) => attack ?? doing).join()).toBe(
    "dash,free,strike,free,free,free,free,skill",
  );
  expect(after[1].z).toBeLessThan(before[1].z - 0.4);
  await expect(page.locator(".tf-company li")).toContainText(["P2", "P3", "P8"]);
  expect(await page.evaluate(() => pentacade.panel(7).seat)).toBe(7);

  // With nobody fighting, the clock runs out.
  await page.evaluate(() => (pads[0].axes[1] = 0));
  await arcade.unseen(() => arcade.step(6000));
  await expect(arcade.dialog("Time is up!")).toContainText("highest health");
});

test("a mission tells its chapter, waits to be read, and goes on to the next once won", async ({
  arcade,
  page,
}) => {
  await arcade.preset({ picks: { "tubbyverse.level": "easy" } });
  await arcade.open(MENU);
  await arcade.press("Start", "Mission Mode");
  await arcade.step(120);
  await expect(page.locator(".tf-chapter")).toHaveText("The First Lantern");
  await page.keyboard.press("KeyJ");
  await arcade.step(1);
  await expect(page.locator(".tf-line")).toContainText("Kuro ThornOne down");
  await arcade.press("Skip");
  await arcade.step(1);
  await expect(page.getByRole("timer")).toHaveText("90");
  // Seeds differ in ordinary play, so a loss is fought again.
  while ((await brawl(arcade, keyFighter(arcade))).outcome !== "win") {
    await arcade.press("Rematch", "Skip");
    await arcade.step(1);
  }
  await expect(arcade.dialog("Victory!").or(arcade.dialog("Time is up!"))).toContainText(
    "Mission complete: The First Lantern",
  );
  await arcade.press("Next mission");
  await expect(page.locator(".tf-chapter")).toHaveText("Too Bright to Sleep");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the d-pad steers every way and lets go when its touch is cancelled", async ({ arcade }) => {
    await arcade.open(EASY);
    const hands = await touchFighter(arcade);
    // First, while the CPU is too far off to push the player.
    await hands.steer(0, 1);
    expect((await arcade.travel(6)).z).toBeGreaterThan(0.1);
    await arcade.cancelTouches();
    await arcade.step(15);
    expect(Math.hypot(...Object.values(await arcade.travel(2)))).toBeLessThan(0.01);
    await arcade.press("Pause", "Restart");
    for (const [x, z] of [
      [0, -1],
      [-1, 0],
      [0.7, 0.7],
    ]) {
      await hands.steer(x, z);
      await arcade.step(8);
      const gone = await arcade.travel(4);
      expect(Math.atan2(gone.x, gone.z)).toBeCloseTo(Math.atan2(x, z), 0);
    }
  });

  test("a thumb holds a button beside the d-pad, even once it has slid off", async ({ arcade }) => {
    await arcade.open(EASY);
    const hands = await touchFighter(arcade);
    await hands.steer(0, -1);
    const [x, y] = await centreOf(arcade.button("Dash"));
    await arcade.touch(1, x, y);
    await arcade.touch(1, x - 90, y - 90);
    expect(await doingAfter(arcade, 20)).toBe("guard");
    await arcade.lift(1);
    expect(await doingAfter(arcade, 1)).toBe("free");
    await arcade.touch(1, ...(await centreOf(arcade.button("Strike"))));
    expect(await doingAfter(arcade, 16)).toBe("charging");
    await arcade.cancelTouches();
    expect(await doingAfter(arcade, 1)).toBe("strike");
  });

  test("a duel is won with two thumbs", async ({ arcade }) => {
    await arcade.open(EASY);
    const hands = await touchFighter(arcade);
    await hands.steer(1, 0);
    await hands.press("Dash");
    expect((await arcade.step(2)).fighters[0].doing).toBe("dash");
    expect((await brawl(arcade, hands)).outcome).toBe("win");
  });
});

test.describe("at every size", () => {
  test.use(PHONE);

  test("the story, HUD, pause and result fit", async ({ arcade }) => {
    await arcade.open(MENU);
    await arcade.hide(".turn-hint");
    const check = screenCheck(arcade, HUD_PARTS);
    await arcade.press("Start", "Mission Mode");
    await check("story");
    await arcade.open(fightLink("chaos"));
    await arcade.step(260);
    await check("HUD");
    await arcade.press("Pause");
    await check("pause");
    await arcade.press("How to fight");
    await check("help");
    await arcade.press("Close", "Resume");
    await arcade.step(6000);
    await check("result");
  });
});
