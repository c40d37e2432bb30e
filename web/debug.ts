// `window.pentacade`, the handle that `?debug` adds for tests and tools.
import type { Skill } from "./engine/messages.gen.ts";
import type { Play } from "./play/play.ts";
import { Signal } from "./signal.ts";

const flag = new URLSearchParams(location.search).get("debug");

/** With `?debug=manual`, only `step` moves time. */
export const manualClock = flag === "manual";

interface Page {
  play?: Play;
  failure?: string;
}

const shown = new Signal<(Page & { link: string }) | null>(null);

/** Says that the current link has been drawn, or has failed. */
export function announcePage(page: Page): void {
  shown.set({ ...page, link: location.hash });
}

/** Lets Preact, which renders in a later task, catch up with the game. */
function rendered(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function whenShown(): Promise<void> {
  while (shown.value?.link !== location.hash) {
    await new Promise<void>((resolve) => {
      const stop = shown.watch(() => resolve(stop()));
    });
  }
  const { failure } = shown.value;
  await rendered();
  if (failure) throw new Error(failure);
}

function openGame(): Play {
  const play = shown.value?.play;
  if (!play) throw new Error("No game is open: follow a game's link and await pentacade.ready.");
  return play;
}

export function offerDebugHandle(): void {
  if (flag === null) return;
  addEventListener("hashchange", () => {
    if (shown.value?.link !== location.hash) shown.set(null);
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
      await rendered();
    },
    autoplay: (skill: Skill) => openGame().autoplay(skill),
    state: () => openGame().state(),
    stats: () => openGame().stats(),
    room: () => openGame().door.online.value?.report() ?? null,
    panel: () => structuredClone(openGame().panel.value),
  };
  Object.assign(window, { pentacade });
}
