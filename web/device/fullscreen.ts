// Fullscreen, where the browser has it: iPhones do not.
import { Signal } from "@preact/signals";
import { showToast } from "../widgets/toast.tsx";

export const fullscreen = new Signal(false);
document.addEventListener("fullscreenchange", () => {
  fullscreen.value = !!document.fullscreenElement;
});

export function canFullscreen(): boolean {
  return document.fullscreenEnabled && !!document.documentElement.requestFullscreen;
}

export async function setFullscreen(on: boolean): Promise<void> {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    showToast("The browser did not allow fullscreen. Try again with a tap or a click.");
  }
}
