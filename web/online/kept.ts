// What online play remembers in the browser.

import { PLACE_KEY, SEAT_KEY } from "../route.ts";
import { StoredFields } from "../stored-fields.ts";

/** `server` is the address that the player typed, if any. */
export const preferences = new StoredFields("localStorage", "pentacade.online", {
  name: "",
  server: "",
});

/** Where a reload goes: back to a room by its ticket, or on with what an update interrupted. */
export const place = new StoredFields("sessionStorage", PLACE_KEY, {
  game: "",
  node: "",
  code: "",
  ticket: "",
  quick: false,
  mode: "",
  level: "",
  bots: 0,
});

/** The online match that the player is in, for when its tab is closed or killed. */
export function seatIn(game: string): StoredFields<{ node: string; code: string }> {
  return new StoredFields("localStorage", SEAT_KEY + game, { node: "", code: "" });
}

/** The secret by which a server knows this browser's tabs for one person. Each has its own. */
export function deviceSecret(server: string): string {
  const kept = new StoredFields("localStorage", `pentacade.device.${server}`, { secret: "" });
  if (!kept.value.secret) {
    kept.change({ secret: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  }
  return kept.value.secret;
}
