// What online play remembers in the browser.

import { Kept } from "../kept.ts";
import { PLACE_KEY } from "../route.ts";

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
