// The webhook's URL is a secret, so it has a storage key of its own, which no export reads.
import { isRecord } from "../../../../web/saves/entry.ts";

export interface DiscordSetup {
  url: string;
  enabled: boolean;
  /** Discord has said that this URL's webhook does not exist, so it is not asked again. */
  gone: boolean;
}

const STORAGE_KEY = "pentacade.tubbyverse.discord";

/** What storage refused. It holds for this visit. */
let unsaved: DiscordSetup | null = null;

export function discordSetup(): DiscordSetup {
  let stored: unknown;
  try {
    stored = unsaved ?? JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    // Unreadable is the same as never set up.
  }
  const { url, enabled, gone } = isRecord(stored) ? stored : ({} as Record<string, unknown>);
  return {
    url: typeof url === "string" ? url : "",
    enabled: enabled === true,
    gone: gone === true,
  };
}

/** Tells whether the change was stored. */
export function changeDiscordSetup(change: Partial<DiscordSetup>): boolean {
  unsaved = { ...discordSetup(), ...change };
  try {
    if (unsaved.url === "") localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, ...unsaved }));
    unsaved = null;
  } catch {
    // The panel says so.
  }
  return unsaved === null;
}
