// The webhook's URL is a secret, so it has a storage key of its own, which no export reads.
import { framedCopy } from "../../../../web/catalog.ts";
import { StoredFields } from "../../../../web/stored-fields.ts";

export interface DiscordSetup {
  url: string;
  enabled: boolean;
  /** Discord has said that this URL's webhook does not exist, so it is not asked again. */
  gone: boolean;
}

const area = framedCopy ? "visit" : "localStorage";
const kept = new StoredFields<DiscordSetup>(area, "pentacade.tubbyverse.discord", {
  url: "",
  enabled: false,
  gone: false,
});

export function discordSetup(): DiscordSetup {
  return kept.value;
}

/** Tells whether the change was stored. */
export function changeDiscordSetup(change: Partial<DiscordSetup>): boolean {
  kept.unstore();
  if ((change.url ?? kept.value.url) !== "") return kept.change(change);
  kept.forget();
  return true;
}
