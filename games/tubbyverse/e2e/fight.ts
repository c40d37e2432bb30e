// Plays Tubbyverse's fights through the browser's own key and touch events.
import { type Arcade, centreOf } from "../../../e2e/support/arcade.ts";
import { keyHands } from "../../../e2e/support/hands.ts";

export const fightLink = (mode = "duel", level = "normal", seed = 1) =>
  `#/tubbyverse?mode=${mode}&level=${level}&seed=${seed}`;

export function keyFighter(arcade: Arcade) {
  const keys = { Strike: "KeyJ", Skill: "KeyK", Dash: "KeyL" };
  return { steer: keyHands(arcade).steer, press: (move) => arcade.page.keyboard.press(keys[move]) };
}

/** One thumb stays on the d-pad while the other taps. */
export async function touchFighter(arcade: Arcade) {
  const [homeX, homeY] = await centreOf(arcade.page.locator(".tf-dpad"));
  const places = {};
  for (const move of ["Strike", "Skill", "Dash"])
    places[move] = await centreOf(arcade.button(move));
  return {
    steer: (x, z) => arcade.touch(0, homeX + x * 45, homeY + z * 45),
    async press(move) {
      await arcade.touch(9, ...places[move]);
      await arcade.lift(9);
    },
  };
}

/** Steers at a place, and tells how far it is. */
export async function headFor(hands, state, place) {
  const [x, z] = [place.x - state.player.x, place.z - state.player.z];
  const far = Math.hypot(x, z);
  await hands.steer(x / far, z / far);
  return far;
}

/** Chases the second fighter, striking in reach and using the skill when it is ready. */
export function brawl(arcade: Arcade, hands, done = (_state) => false) {
  return arcade.unseen(async () => {
    let state = await arcade.state();
    while (!state.outcome && !done(state)) {
      const far = await headFor(hands, state, state.fighters[1]);
      const ready = (await arcade.panel()).fighters[0].skill_wait === 0;
      const upright = !["flying", "down", "rising"].includes(state.fighters[1].doing);
      if (upright && far < 3) await hands.press(ready ? "Skill" : "Strike");
      state = await arcade.step(12);
    }
    return state;
  });
}

/** From a ladder fight's story to its result. Seeds differ, so a loss is fought again. */
async function winRung(arcade: Arcade, fight) {
  for (;;) {
    await arcade.press("Skip");
    await arcade.step(1);
    if ((await fight()).outcome === "win") return;
    await arcade.press("Try again");
  }
}

export const winWithKeys = (arcade: Arcade) =>
  winRung(arcade, () => brawl(arcade, keyFighter(arcade)));
/** Such a win is not saved. */
export const winByBot = (arcade: Arcade) =>
  winRung(arcade, () => arcade.autoplay("expert").then(() => arcade.step(6000)));
