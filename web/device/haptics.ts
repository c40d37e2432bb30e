import { settings } from "../settings/settings.ts";

export function canVibrate(): boolean {
  return typeof navigator.vibrate === "function";
}

export function vibrate(milliseconds: number): void {
  if (milliseconds <= 0) return;
  // Before the first tap, Chromium refuses and logs an error for each call.
  const allowed = navigator.userActivation?.hasBeenActive ?? true;
  if (settings.value.haptics && allowed && canVibrate()) {
    navigator.vibrate(milliseconds);
  }
}
