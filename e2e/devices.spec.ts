// What every game owes to a gamepad, to remapped keys and to reduced motion.
import { readFileSync } from "node:fs";
import { expect, GAMES, test } from "./support/arcade.ts";
import { plugInPad } from "./support/pad.ts";

const moving = (page) =>
  page.evaluate(
    () => document.getAnimations().filter((motion) => "animationName" in motion).length,
  );

/** Holds `steer` and taps `act` for four seconds of a fresh match, and gives the match's hash. */
async function drill(arcade, steer, act) {
  await arcade.page.keyboard.press("Escape");
  await arcade.button("Restart").press("Enter");
  await arcade.step(0);
  await steer(true);
  for (let tap = 0; tap < 8; tap++) {
    await act(true);
    await arcade.step(15);
    await act(false);
    await arcade.step(15);
  }
  await steer(false);
  return (await arcade.state()).hash;
}

test.beforeEach(({ arcade }) => arcade.spare());

for (const [place, game] of GAMES.entries()) {
  test(`${game} plays alike by keys, by remapped keys and by gamepad`, async ({ arcade, page }) => {
    await plugInPad(page);
    await arcade.open(`#/${game}?seed=1`);
    const key = (code) => (down) => page.keyboard[down ? "down" : "up"](code);
    const nothing = async () => {};
    const idle = await drill(arcade, nothing, nothing);

    // The game's first action is the first row under its title.
    await page.keyboard.press("Escape");
    await arcade.press("Settings", "Keys");
    const slot = page
      .locator(".settings-grid h3 + .setting")
      .nth(1 + place)
      .getByRole("button")
      .first();
    const usual = (await slot.textContent()).replace(/^\d$/, "Digit$&").replace(/^[A-Z]$/, "Key$&");
    await arcade.press("Close", "Resume");
    const byKeys = await drill(arcade, key("KeyD"), key(usual));
    expect(byKeys).not.toBe(idle);

    await page.keyboard.press("Escape");
    await arcade.press("Settings", "Keys", "Right key: D");
    await page.keyboard.press("KeyM");
    await slot.click();
    await page.keyboard.press("KeyN");
    await arcade.press("Close", "Resume");
    expect(await drill(arcade, key("KeyM"), key("KeyN"))).toBe(byKeys);
    expect(await drill(arcade, key("KeyD"), key(usual))).toBe(idle);

    const card = readFileSync(`games/${game}/ui/card.ts`, "utf8");
    const button = Number(/pad: (\d+)/.exec(card)[1]);
    const stick = (down) => page.evaluate((x) => pad.axes.splice(0, 1, x), Number(down));
    const press = (pressed) =>
      page.evaluate((state) => Object.assign(pad.buttons[state.button], state), {
        button,
        pressed,
      });
    expect(await drill(arcade, stick, press)).toBe(byKeys);
  });

  test(`a gamepad goes from the hub into ${game} and back, past screens that keep still`, async ({
    arcade,
    page,
  }) => {
    const push = await plugInPad(page);
    await arcade.open();
    await push(...Array(place).fill("Right"), "A");
    await expect(page).toHaveURL(new RegExp(`#/${game}$`));
    await arcade.ready();
    expect(await moving(page)).toBe(0);
    for (let press = 0; press < 2 && !(await arcade.state()); press++) await push("A");
    expect((await arcade.step(120)).tick).toBeGreaterThan(0);
    expect(await moving(page)).toBe(0);
    await push("Start", "Down", "Right", "Right");
    // Bed Wars has Resume in the same row.
    if (game === "bedwars") await push("Right");
    await expect(arcade.button("Quit")).toBeFocused();
    await push("A", "B");
    await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
  });
}
