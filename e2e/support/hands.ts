// Plays Bed Wars through the browser's own key and touch events.
import type { Arcade } from "./arcade.ts";

export interface Hands {
  /** `x` and `z` are a direction of length 1, or both 0. */
  steer(x: number, z: number): Promise<void>;
  buy(index: number): Promise<void>;
  pickPerk(): Promise<void>;
}

export function keyHands({ page }: Arcade): Hands {
  const down = new Set();
  return {
    async steer(x, z) {
      const lean = Math.sin(Math.PI / 8);
      const wanted = { KeyW: z < -lean, KeyS: z > lean, KeyA: x < -lean, KeyD: x > lean };
      for (const [key, held] of Object.entries(wanted)) {
        if (held === down.has(key)) continue;
        await page.keyboard[held ? "down" : "up"](key);
        down[held ? "add" : "delete"](key);
      }
    },
    buy: (index) => page.keyboard.press(`Digit${index + 1}`),
    pickPerk: () => page.keyboard.press("Digit1"),
  };
}

export function touchHands(arcade: Arcade): Hands {
  const [homeX, homeY, reach] = [170, 280, 46];
  // Each move costs a frame, so the thumb stays put until the way has changed by this much.
  const slack = 0.2;
  let lean = null;
  return {
    async steer(x, z) {
      if (x === 0 && z === 0) {
        if (lean) await arcade.lift(0);
        lean = null;
      } else if (!lean || Math.hypot(x - lean.x, z - lean.z) > slack) {
        if (!lean) await arcade.touch(0, homeX, homeY);
        await arcade.touch(0, homeX + x * reach, homeY + z * reach);
        lean = { x, z };
      }
    },
    buy: (index) => arcade.tap(arcade.page.locator(".bw-ware").nth(index)),
    pickPerk: () => arcade.tap(arcade.page.locator(".bw-perk").first()),
  };
}

/** Heads for the next goal, buying and picking on the way, until the match ends or `done` holds. */
export function playOn(arcade: Arcade, hands: Hands, done = (_panel) => false) {
  return arcade.unseen(() => playUntil(arcade, hands, done));
}

async function playUntil(arcade: Arcade, hands: Hands, done) {
  let state = await arcade.stepAndLook(0);
  while (!state.outcome) {
    const { panel } = state;
    if (done(panel)) return state;
    const ware = panel.shop.findIndex(({ enabled }) => enabled);
    if (panel.offer) await hands.pickPerk();
    else if (ware >= 0) await hands.buy(ware);

    const [x, z] = [state.goal.x - state.player.x, state.goal.z - state.player.z];
    const far = Math.hypot(x, z);
    await (far < 0.8 ? hands.steer(0, 0) : hands.steer(x / far, z / far));
    state = await arcade.stepAndLook(15);
  }
  await hands.steer(0, 0);
  return state;
}

/** Stands still to the end, then lets the finale play. */
export async function idleToTheEnd(arcade: Arcade, hands: Hands) {
  let state = await arcade.state();
  while (!state.outcome) {
    if (state.picking) await hands.pickPerk();
    state = await arcade.step(1200);
  }
  return arcade.step(600);
}
