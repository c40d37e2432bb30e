import wasm from "../../../build/wasm/bedwars.wasm?url";
import type { GameCard } from "../../../web/game.ts";
import picture from "./cabinet.avif";

export default {
  title: "Bed Wars",
  subtitle: "Stickman Defense",
  picture,
  wasm,
  colours: { body: "#2f8bf2", trim: "#ffd23d", marquee: "#ff5a52" },
  actions: [
    { id: "damage", label: "Damage / perk", keys: ["Digit1", "Numpad1"], pad: 0 },
    { id: "health", label: "Health / perk", keys: ["Digit2", "Numpad2"], pad: 1 },
    { id: "squad_power", label: "Squad power / perk", keys: ["Digit3", "Numpad3"], pad: 2 },
    { id: "squad_speed", label: "Squad speed / reroll", keys: ["Digit4", "Numpad4"], pad: 3 },
  ],
} satisfies GameCard;
