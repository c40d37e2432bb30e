// The debug handle's way of moving time.
import type { Machine } from "../engine/machine.ts";
import type { Searcher } from "./searcher.ts";

export const TICK_SECONDS = 1 / 60;
/** How far a scene with no running match is run; longer than any finale. */
const MOST_IDLE_TICKS = 600;

export interface Stepped {
  machine: Machine;
  searcher: Searcher | null;
  readDevices(seconds: number): void;
  draw(): void;
  /** The game has closed, or gone on to another scene. */
  gone(): boolean;
  showsResult(): boolean;
}

async function answerQuestions({ searcher, gone }: Stepped): Promise<void> {
  while (!gone()) {
    const answered = searcher?.follow();
    if (!answered) return;
    await answered;
  }
}

/** The match stops at each slow question until it is answered. */
async function searchUntil(scene: Stepped, tick: number): Promise<void> {
  const { machine } = scene;
  let now = machine.call("state");
  while (now && !now.outcome && now.tick < tick) {
    machine.step(tick - now.tick);
    await answerQuestions(scene);
    if (scene.gone()) return;
    now = machine.call("state");
  }
}

/**
 * Runs `ticks` ticks with the devices as they are; a match that ends plays its finale out. With no
 * worker to wait for it draws in the caller's task, which can then read the canvas.
 */
export async function stepScene(scene: Stepped, ticks: number): Promise<void> {
  const { machine, searcher } = scene;
  const before = machine.call("state");
  let left = ticks;
  if (before && !before.outcome) {
    scene.readDevices(ticks * TICK_SECONDS);
    if (searcher) await searchUntil(scene, before.tick + ticks);
    else machine.step(ticks);
    left = machine.call("state")?.outcome ? MOST_IDLE_TICKS : 0;
  }
  machine.step(Math.min(left, MOST_IDLE_TICKS));
  if (searcher) await answerQuestions(scene);
  scene.draw();
}
