// Keeps the second half of a double tap off whatever the first half put under the finger.
import { claimPress } from "./gestures.ts";
import { topMenu } from "./menus.ts";

const GUARD_MS = 400;

const guard = document.createElement("div");
guard.className = "tap-guard";
let lastPress = Number.NEGATIVE_INFINITY;
let mashing = false;
let covering: Animation | undefined;

addEventListener(
  "pointerdown",
  () => {
    lastPress = performance.now();
  },
  { capture: true },
);
guard.addEventListener("pointerdown", () => {
  claimPress();
  if (mashing) guardAgainstMashing();
});
// A mouse press here would take the focus from the new screen.
guard.addEventListener("mousedown", (event) => event.preventDefault());

/** Covers the page while a screen eases in. Reduced motion does not shorten it. */
export function guardTaps(): void {
  mashing = false;
  if (!guard.isConnected) document.body.append(guard);
  covering?.cancel();
  covering = guard.animate({ visibility: ["visible", "visible"] }, GUARD_MS);
}

/** For a screen that play brings up unasked: a thumb still hammering a button keeps it covered. */
export function guardAgainstMashing(): void {
  guardTaps();
  mashing = performance.now() - lastPress < GUARD_MS;
}

/** For when play goes on: the stick must answer at once. */
export function dropTapGuard(): void {
  covering?.cancel();
}

/**
 * For a screen that closes. Others may close with it, as a game's menu does under its list of
 * levels, so whether play goes on is known only once the page has been redrawn.
 */
export function dropTapGuardInPlay(): void {
  queueMicrotask(() => topMenu() || dropTapGuard());
}
