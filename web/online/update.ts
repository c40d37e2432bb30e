// Brings the page to the server's version, once.
import { standAlone } from "../catalog.ts";
import { StoredFields } from "../stored-fields.ts";
import { pause } from "../tasks.ts";

/** A page that still differs after an update does not try again for this long. */
const REST_MS = 5 * 60_000;
const PATIENCE_MS = 4000;

export const STILL_DIFFERS =
  "This copy of the arcade and the server are different versions, and reloading did not fix it. " +
  "Open the server's own address, or ask its host to update.";

const lastUpdate = new StoredFields("sessionStorage", "pentacade.updated", { at: 0 });

/** A worker of the site that holds this copy may cover the page too, and is not ours to remove. */
async function dropOwnWorker(): Promise<void> {
  if (standAlone) return;
  const found = await navigator.serviceWorker?.getRegistration();
  const script = (found?.active ?? found?.waiting ?? found?.installing)?.scriptURL;
  if (script === new URL("sw.js", location.href).href) await found?.unregister();
}

/** The new page registers its own service worker. */
async function dropOldCopies(): Promise<void> {
  await dropOwnWorker();
  await fetch(location.href, { cache: "reload" });
}

/** Tells whether the page is now reloading. */
export async function updateOnce(): Promise<boolean> {
  if (Math.abs(Date.now() - lastUpdate.value.at) < REST_MS) return false;
  // Without storage, the next page could not know that it is the second.
  if (!lastUpdate.change({ at: Date.now() })) return false;
  await Promise.race([dropOldCopies().catch(() => {}), pause(PATIENCE_MS)]);
  location.reload();
  return true;
}

export function noteUpToDate(): void {
  lastUpdate.forget();
}
