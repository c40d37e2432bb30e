// The browser's offer to install the arcade, kept for the hub's button. Safari makes none.
import { Signal } from "@preact/signals";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer = new Signal<InstallOffer | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover a match.
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});
addEventListener("appinstalled", () => {
  installOffer.value = null;
});

/** An offer can be taken up once. */
export function install(): void {
  installOffer.value?.prompt().catch(() => {});
  installOffer.value = null;
}
