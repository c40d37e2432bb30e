// Plays Mr. Dude through the browser's own key and touch events.
import type { Arcade } from "../../../e2e/support/arcade.ts";
import { keyHands, touchHands } from "../../../e2e/support/hands.ts";

export const DUDE_MENU = "#/dude";
export const DUDE_SAVE = "games/dude/saves/version-1.json";
export const ARENAS = ["disco", "bridge", "hell", "horror"];

/** For tests that look at no picture of the scene. */
export function dudeLink(mode, seed = 1, level = "easy") {
  return `#/dude?mode=${mode}&level=${level}&seed=${seed}`;
}

export interface Player {
  /** Across and down the screen: a direction of length 1, or both 0. */
  steer(x: number, z: number): Promise<void>;
  jump(): Promise<void>;
  use(): Promise<void>;
  takeLifeline(): Promise<void>;
}

export function keyPlayer(arcade: Arcade): Player {
  const { keyboard } = arcade.page;
  return {
    steer: keyHands(arcade).steer,
    jump: () => keyboard.press("Space"),
    use: () => keyboard.press("KeyE"),
    takeLifeline: () => keyboard.press("KeyE"),
  };
}

export function touchPlayer(arcade: Arcade): Player {
  const tap = (selector) => arcade.tap(arcade.page.locator(selector));
  return {
    steer: touchHands(arcade).steer,
    jump: () => tap(".dd-jump"),
    use: () => tap(".dd-use"),
    takeLifeline: () => arcade.tap(arcade.button("Use a lifeline")),
  };
}

/** Does what a careful player would, until the match ends or `done` holds. */
export function playCarefully(arcade: Arcade, player: Player, done = (_now) => false) {
  return arcade.unseen(async () => {
    let now = await arcade.stepAndLook(0);
    while (!now.outcome && !done(now)) {
      const { panel, camera_swing: swing } = now;
      const [x, z] = [now.goal.x - now.player.x, now.goal.z - now.player.z];
      const far = Math.hypot(x, z);
      const moving = now.playing && panel.in_control && far > 0.25;
      const [cos, sin] = [Math.cos(swing) / far, Math.sin(swing) / far];
      await (moving ? player.steer(x * cos - z * sin, x * sin + z * cos) : player.steer(0, 0));
      if (panel.out?.lifeline_seconds) await player.takeLifeline();
      else if (now.should_use && panel.use) await player.use();
      else if (now.should_jump && panel.in_control) await player.jump();
      now = await arcade.stepAndLook(now.playing && !now.out ? (moving ? 3 : 6) : 20);
    }
    await player.steer(0, 0);
    return now;
  });
}

/** Runs off the side of a course, and returns when the lifeline can be taken. */
export async function fallOff(arcade: Arcade) {
  await arcade.stepUntil(({ playing }) => playing, 60);
  const hands = keyHands(arcade);
  await hands.steer(-Math.SQRT1_2, -Math.SQRT1_2);
  await arcade.stepUntil(({ panel }) => panel.out, 20);
  await hands.steer(0, 0);
  await arcade.step(45);
}

export const swingOf = async (arcade) => (await arcade.step(20)).camera_swing;
