// Keeps the second half of a double tap off whatever the first half put under the finger.
import { claimPress } from "./gestures.ts";

const GUARD_MS = 400;

const guard = document.createElement("div");
guard.className = "tap-guard";
guard.addEventListener("pointerdown", claimPress);
// A mouse press here would take the focus from the new screen.
guard.addEventListener("mousedown", (event) => event.preventDefault());

/** Covers the page while a screen eases in. Reduced motion does not shorten it. */
export function guardTaps(): void {
  if (!guard.isConnected) document.body.append(guard);
  guard.animate({ visibility: ["visible", "visible"] }, GUARD_MS);
}

/** For when play goes on: the stick must answer at once. */
export function dropTapGuard(): void {
  for (const animation of guard.getAnimations()) animation.cancel();
}
