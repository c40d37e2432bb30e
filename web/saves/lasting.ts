// Whether the browser will keep the save, and what a player can do where it may not.
import { StoredFields } from "../stored-fields.ts";

/** `entries` is the size of the save when a backup was last offered or made. */
export const backups = new StoredFields("localStorage", "pentacade.backup", {
  entries: 0,
  welcomed: false,
});

let answer: Promise<boolean> | undefined;

/** Asks once a visit. Plain http has no way to ask. */
export function isPersistent(): Promise<boolean> {
  answer ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return answer;
}

/** A first offer comes with the first progress, and another once there is much more. */
export function isBackupDue(entries: number, lastOffered: number): boolean {
  return (
    entries > 0 && (lastOffered === 0 || entries >= Math.max(2 * lastOffered, lastOffered + 20))
  );
}

/** Every browser on an iPhone is WebKit. Chromium's copy of the number stopped at 537. */
const isWebKit = (): boolean => /AppleWebKit\/6/.test(navigator.userAgent);

/** Added to the Home Screen or the Dock, where it has storage of its own. */
export function isSafariApp(): boolean {
  const installed = "standalone" in navigator && navigator.standalone === true;
  return installed || (isWebKit() && matchMedia("(display-mode: standalone)").matches);
}

/** How the save could be lost here, and the way round that. */
export function riskHere(): { risk: string; advice: string } {
  if (window !== top) {
    return {
      risk: "Inside another site, progress may not outlast the browser.",
      advice: "In a tab of its own it lasts longer, but starts empty: import your file there.",
    };
  }
  if (isWebKit() && !isSafariApp()) {
    return {
      risk: "Safari erases progress after seven days without a visit.",
      advice:
        "Safari spares an app made with Add to Home Screen. It starts empty: import your file there.",
    };
  }
  return { risk: "This browser may clear your progress.", advice: "" };
}
