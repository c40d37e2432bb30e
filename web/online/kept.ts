// What online play remembers in the browser.

import { Kept } from "../kept.ts";
import { PLACE_KEY, SEAT_KEY } from "../route.ts";

/** `server` is the address that the player typed, if any. */
export const preferences = new Kept("localStorage", "pentacade.online", { name: "", server: "" });

/** Where a reload goes: back to a room by its ticket, or on with what an update interrupted. */
export const place = new Kept("sessionStorage", PLACE_KEY, {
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
export function seatIn(game: string): Kept<{ node: string; code: string }> {
  return new Kept("localStorage", SEAT_KEY + game, { node: "", code: "" });
}

/** The secret by which a server knows this browser's tabs for one person. Each has its own. */
export function deviceSecret(server: string): string {
  const kept = new Kept("localStorage", `pentacade.device.${server}`, { secret: "" });
  if (!kept.value.secret) {
    kept.change({ secret: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  }
  return kept.value.secret;
}
