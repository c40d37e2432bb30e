// `window.pentacade`, the handle that `?debug` adds for tests and tools.

import { Signal } from "@preact/signals";
import type { Skill } from "./engine/messages.gen.ts";
import { pause } from "./tasks.ts";
import { watch } from "./watch.ts";

const flag = new URLSearchParams(location.search).get("debug");

/** With `?debug=manual`, only `step` moves time. */
export const manualClock = flag === "manual";

export interface Debugged {
  step(ticks: number): Promise<void>;
  autoplay(skill: Skill): void;
  state(): unknown;
  stats(): unknown;
  room(): unknown;
  panel(seat?: number): unknown;
}

interface Page {
  game?: Debugged;
  failure?: string;
}

const shown = new Signal<(Page & { link: string }) | null>(null);

/** Says that the current link has been drawn, or has failed. */
export function announcePage(page: Page): void {
  shown.value = { ...page, link: location.hash };
}

/** Says that the page which is showing has rewritten its link. */
export function announceLink(): void {
  if (shown.value) announcePage(shown.value);
}

async function whenShown(): Promise<void> {
  while (shown.value?.link !== location.hash) {
    await new Promise<void>((resolve) => {
      const stop = watch(shown, () => resolve(stop()));
    });
  }
  const { failure } = shown.value;
  // Preact renders in a later task.
  await pause(0);
  if (failure) throw new Error(failure);
}

function openGame(): Debugged {
  const game = shown.value?.game;
  if (!game) throw new Error("No game is open: follow a game's link and await pentacade.ready.");
  return game;
}

export function offerDebugHandle(): void {
  if (flag === null) return;
  addEventListener("hashchange", () => {
    if (shown.value?.link !== location.hash) shown.value = null;
  });
  const pentacade = {
    get ready() {
      return whenShown();
    },
    async step(ticks = 1) {
      if (!Number.isInteger(ticks) || ticks < 0) {
        throw new Error(`step takes a whole number of ticks, not ${ticks}.`);
      }
      if (shown.value?.link !== location.hash) await whenShown();
      await openGame().step(ticks);
      await pause(0);
    },
    autoplay: (skill: Skill) => openGame().autoplay(skill),
    state: () => openGame().state(),
    stats: () => openGame().stats(),
    room: () => openGame().room(),
    panel: (seat?: number) => openGame().panel(seat),
  };
  Object.assign(window, { pentacade });
}
