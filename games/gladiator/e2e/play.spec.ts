// Fights and the Armory, with keys, touch and a gamepad.
import { centreOf, expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { plugInPad } from "../../../e2e/support/pad.ts";
import {
  armed,
  continueRun,
  facing,
  foe,
  GLADIATOR_MENU,
  keyFighter,
  NEAR,
  touchFighter,
  untilImpact,
  untilScene,
} from "./support.ts";

const PAIR = [foe("goblin", "stab", { aim: NEAR }), foe("archer", "shoot")];
const SHOPPING = { won: 1, x: -14, scene: "armory", gold: 300 };
const SPOILS = { won: 1, x: -26, rested: false, scene: "spoils", offer: ["laurel", "hourglass"] };

test.beforeEach(({ arcade }) => arcade.spare());

for (const [device, options, fighterOf] of [
  ["keys", {}, keyFighter],
  ["touch", PHONE, touchFighter],
]) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test("he walks to a fight, wins it, takes a relic and picks up the gold", async ({
      arcade,
      page,
    }) => {
      const fighter = fighterOf(arcade);
      // About one run in seventy drops every coin out of a straight walk's reach.
      await arcade.fixSeeds();
      await arcade.open(GLADIATOR_MENU);
      await fighter.choose("Fight!");
      await expect(page.locator(".hint")).toContainText(/walk/i);
      await fighter.steer(1, 0);
      await untilScene(arcade, "orders");
      await expect(page.locator(".joystick")).toHaveCount(0);
      await fighter.steer(0, 0);
      while ((await arcade.state()).scene === "orders") {
        await expect(page.locator(".gl-turn")).toHaveText("Your turn");
        await fighter.act("Attack");
        await untilScene(arcade, "orders", "cheer");
      }
      await untilScene(arcade, "spoils");
      await arcade.step(30);
      const [relic] = (await arcade.panel()).offer;
      await fighter.choose(new RegExp(`^${relic.name}`));
      const { coins, gold } = await arcade.step(1);
      expect(await arcade.panel()).toMatchObject({ fights_won: 1, relics: [{ name: relic.name }] });
      await fighter.steer(1, 0);
      await arcade.stepUntil((now) => now.coins < coins, 10);
      expect((await untilScene(arcade, "fork")).gold).toBeGreaterThan(gold);
    });

    test("he picks a target, steps out of a stab, and times a blow and a parry", async ({
      arcade,
      page,
    }) => {
      const fighter = fighterOf(arcade);
      await continueRun(arcade, facing(PAIR));
      await fighter.aimAt(1);
      await fighter.act("Step back");
      expect(await arcade.step(1)).toMatchObject({ target: 1, cell: 1 });
      await expect(page.locator(".gl-intent").first()).toContainText("miss");
      const { buttons, hero } = await arcade.panel();
      await fighter.act("Attack");
      for (const scene of ["deed", "reply"]) {
        expect((await untilImpact(arcade)).scene).toBe(scene);
        await fighter.time();
        await arcade.step(10);
      }
      const { foes, health, well_timed } = await untilScene(arcade, "orders");
      expect(well_timed).toBe(2);
      expect(foes[0].health).toBe(60);
      expect(60 - foes[1].health).toBeGreaterThan(buttons[0].amount);
      expect(hero.health - health).toBeLessThan(hero.incoming);
    });

    test("a shove puts a foe under its friend's charge, as the pad said", async ({ arcade }) => {
      const fighter = fighterOf(arcade);
      const line = [foe("boar", "charge", { aim: NEAR }), foe("goblin", "stunned", { aim: 0 })];
      await continueRun(arcade, facing(line));
      const shove = (await arcade.panel()).pads.find(({ shoves }) => shoves);
      await expect(arcade.button("Shove")).toContainText(`SafeFoes −${shove.dealt}`);
      await fighter.act("Shove");
      await arcade.step(40);
      await expect(arcade.button("Shove")).toBeHidden();
      const boar = await arcade.button(/^Wild Boar/).boundingBox();
      expect((await arcade.button(/^Goblin/).boundingBox()).x).toBeLessThan(boar.x);
      await fighter.act("Defend");
      await arcade.step(1);
      const { health, foes } = await untilScene(arcade, "orders");
      expect([health, foes[1].health]).toEqual([100, 60 - shove.dealt]);
    });

    test("he steps in, and takes what the pad said", async ({ arcade }) => {
      const fighter = fighterOf(arcade);
      await continueRun(arcade, facing(PAIR, { cell: 1 }));
      const { pads, hero } = await arcade.panel();
      expect(pads[1].incoming).toBeGreaterThan(hero.incoming);
      await expect(arcade.button("Step in")).toContainText(`−${pads[1].incoming}`);
      await fighter.act("Step in");
      expect((await arcade.step(1)).cell).toBe(2);
      await fighter.act("Attack");
      await arcade.step(1);
      const { health, foes } = await untilScene(arcade, "orders");
      expect([100 - health, 60 - foes[0].health]).toEqual([pads[1].incoming, pads[1].attack]);
    });

    test("fast presses, and presses during a blow, make one deed", async ({ arcade }) => {
      const fighter = fighterOf(arcade);
      await continueRun(arcade, facing(PAIR, { wounds: 40 }));
      const [attack] = (await arcade.panel()).buttons;
      await fighter.act("Attack");
      for (const name of ["Attack", "Attack", "Heal", "Heavy Strike", "Heal", "Defend"]) {
        await fighter.act(name);
        await arcade.step(name === "Attack" ? 6 : 25);
      }
      await untilScene(arcade, "orders");
      const { scene, round, cell, foes } = await arcade.step(60);
      expect([scene, round, cell]).toEqual(["orders", 1, 2]);
      expect(foes[0].health).toBe(60 - attack.amount);
    });
  });
}

test("a bought sword is in his hand at once, and he can take up the old mace again", async ({
  arcade,
  page,
}) => {
  const owned = [{ line: "mace", rank: 1 }];
  await arcade.withoutStandIns();
  await continueRun(arcade, { ...SHOPPING, weapon: "mace", owned });
  await arcade.see();
  const clip = await page.locator(".gl-window").boundingBox();
  const before = await arcade.screenshot(page, { clip });
  const { price } = (await arcade.panel()).wares[0];
  await arcade.press("Show Iron Sword", /^Buy Iron Sword/);
  expect(await arcade.step(30)).toMatchObject({ weapon: "iron_sword", gold: 300 - price });
  expect((await arcade.screenshot(page, { clip })).equals(before)).toBe(false);
  await expect(page.getByRole("region", { name: "Weapon" })).toContainText(
    "Magic Sword replaces Iron Sword",
  );
  await arcade.press("Show Mace", "Put on Mace");
  expect((await arcade.step(30)).weapon).toBe("mace");
  await arcade.press("To battle");
  expect((await arcade.step(30)).scene).toBe("road");
  await arcade.press("Armory");
  expect((await arcade.step(1)).scene).toBe("armory");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("however long Buy is hammered, it buys once", async ({ arcade, page }) => {
    await continueRun(arcade, { ...SHOPPING, gold: 2000 });
    const { price } = (await arcade.panel()).wares[0];
    const buy = arcade.button(/^Buy Iron Sword/);
    const spot = await centreOf(buy);
    await buy.tap();
    for (const ticks of [0, 5, 10, 10, 10, 10]) {
      await arcade.step(ticks);
      await page.touchscreen.tap(...spot);
    }
    expect(await arcade.step(30)).toMatchObject({ weapon: "iron_sword", gold: 2000 - price });
    await page.touchscreen.tap(...spot);
    expect((await arcade.step(30)).weapon).toBe("magic_sword");
  });

  test("To battle counts even straight after a purchase", async ({ arcade }) => {
    await continueRun(arcade, SHOPPING);
    await arcade.press(/^Buy Iron Sword/);
    await arcade.step(5);
    await arcade.press("To battle");
    await arcade.step(30);
    expect(await arcade.step(1)).toMatchObject({ scene: "road", weapon: "iron_sword" });
  });

  test("Attack warns of the counter that it would provoke", async ({ arcade, page }) => {
    await continueRun(arcade, facing([foe("knight", "riposte", { aim: NEAR })]));
    const { foes } = await arcade.panel();
    await expect(arcade.button("Attack")).toContainText(`−${foes[0].intent.damage}`);
    await arcade.press("Step back");
    await arcade.step(1);
    await expect(page.locator(".gl-omen")).toHaveCount(0);
  });

  test("a tap on a fighter says what its status does", async ({ arcade, page }) => {
    const fight = facing([foe("orc", "slash", { exposed: 2 })], { bleeding: 3 });
    await continueRun(arcade, { won: 7, ...fight });
    await arcade.press(/^Orc/);
    await expect(page.locator(".gl-target")).toContainText(/Exposed 2: Takes \d+% more/);
    const { x, feet } = (await arcade.panel()).hero.spot;
    await page.touchscreen.tap(x, feet - 30);
    await expect(page.locator(".gl-target")).toContainText("Bleed 3: Hurts");
    await arcade.press("Pause", "Burn");
    await expect(arcade.dialog("Paused")).toContainText("Stops mending");
  });

  test("a blow vibrates for 50 ms, and a plate is a target but never a stick", async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(() => {
      window.pulses = [];
      navigator.vibrate = (length) => pulses.push(length);
    });
    await continueRun(arcade, facing(PAIR));
    await arcade.touch(0, 200, 250);
    await arcade.touch(0, 150, 250);
    await expect(page.locator(".joystick")).toHaveCount(0);
    await arcade.lift(0);
    await arcade.press(/^Goblin Archer/, "Attack");
    await page.evaluate(() => pulses.splice(0));
    await arcade.stepUntil(({ foes }) => foes[1].health < 60, 10);
    expect(await page.evaluate(() => pulses)).toEqual([50]);
  });
});

test.describe("options and other devices", () => {
  test("with timing off no press counts, and the choice is remembered", async ({
    arcade,
    page,
  }) => {
    await arcade.open(GLADIATOR_MENU);
    await arcade.press("Timing");
    await arcade.reload();
    await continueRun(arcade, facing(PAIR));
    await page.keyboard.press("KeyJ");
    expect(await arcade.step(36)).toMatchObject({ scene: "deed", impact: null });
    await page.keyboard.press("Space");
    expect((await untilScene(arcade, "orders")).well_timed).toBe(0);
    await arcade.press("Pause", "Timing", "Resume");
    await page.keyboard.press("KeyJ");
    expect((await arcade.step(10)).impact).toBeGreaterThan(0);
  });

  test("double speed runs two ticks of a fight in the time of one", async ({ arcade, page }) => {
    await page.addInitScript(() => {
      const waiting = [];
      let now = 0;
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      window.runFrames = (count) => {
        const from = pentacade.state().tick;
        for (let frame = 0; frame < count; frame++) {
          now += 1000 / 60;
          for (const callback of waiting.splice(0)) callback(now);
        }
        return pentacade.state().tick - from;
      };
    });
    await arcade.open("#/gladiator?mode=campaign&level=normal&seed=1", "?debug");
    await page.keyboard.down("KeyD");
    await untilScene(arcade, "orders");
    await page.keyboard.up("KeyD");
    const ticksInASecond = () => page.evaluate(() => [runFrames(5), runFrames(60)][1]);
    expect(await ticksInASecond()).toBeCloseTo(60, -1);
    await page.mouse.click(...(await centreOf(arcade.button("Double speed"))));
    await arcade.step(0);
    expect(await ticksInASecond()).toBeCloseTo(120, -1);
  });

  test("a mashed timing key takes no relic, and the pause key works over the cards", async ({
    arcade,
    page,
  }) => {
    await continueRun(arcade, { scene: "cheer", x: -2 });
    for (let presses = 0; presses < 8; presses++) {
      await page.keyboard.press("Space");
      await arcade.step(40);
    }
    expect(await arcade.step(30)).toMatchObject({ scene: "spoils", asking: true });
    await page.keyboard.press("KeyP");
    await expect(arcade.dialog("Paused")).toBeVisible();
    await page.keyboard.press("KeyP");
    await expect(arcade.dialog("Paused")).toBeHidden();
    const { offer } = await arcade.panel();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await arcade.step(1);
    expect((await arcade.panel()).relics).toMatchObject([{ relic: offer[1].relic }]);
  });

  test("a gamepad takes a relic and a path, shops, walks and fights", async ({ arcade, page }) => {
    const push = await plugInPad(page);
    const hold = async (button, job) => {
      const set = (down) =>
        page.evaluate(
          ([at, pressed]) => Object.assign(pad.buttons[at], { pressed }),
          [button, down],
        );
      await set(true);
      const state = await job();
      await set(false);
      await arcade.step(30);
      return state;
    };
    const reach = async (name, direction) => {
      const button = arcade.button(name);
      while (!(await button.evaluate((it) => it.matches(":focus")))) await push(direction);
    };
    const [A, RB, LEFT, RIGHT] = [0, 5, 14, 15];
    await continueRun(arcade, { ...SPOILS, won: 2, gold: 900, ...armed("sword", 1) });
    await push("Right", "A");
    await hold(RIGHT, () => untilScene(arcade, "fork"));
    await push("A");
    await untilScene(arcade, "stop", "armory");
    while ((await arcade.step(30)).scene === "stop") await push("A");
    await arcade.step(30);
    await push("Up");
    await reach(/^Buy Iron Sword/, "Left");
    await push("A");
    expect((await arcade.step(30)).weapon).toBe("iron_sword");
    await push("Down", "Down");
    await reach("To battle", "Right");
    await push("A");
    await hold(RIGHT, () => untilScene(arcade, "orders"));
    expect((await hold(RB, () => arcade.step(1))).target).toBe(1);
    expect((await hold(LEFT, () => arcade.step(1))).cell).toBe(1);
    expect((await hold(A, () => arcade.step(1))).scene).toBe("deed");
    await push("Start");
    await expect(arcade.dialog("Paused")).toContainText("Hourglass");
  });
});
