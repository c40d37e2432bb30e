import wasm from "../../../build/wasm/gladiator.wasm?url";
import type { GameCard } from "../../../web/game.ts";
import picture from "./cabinet.avif";

export default {
  title: "Gladiator",
  subtitle: "Castle Wars",
  picture,
  wasm,
  colours: { body: "#8a5a36", trim: "#f2c14e", marquee: "#a32a2a" },
  actions: [
    { id: "attack", label: "Attack", keys: ["KeyJ", "Digit1"], pad: 0 },
    { id: "heavy", label: "Heavy Strike", keys: ["KeyK", "Digit2"], pad: 2 },
    { id: "defend", label: "Defend", keys: ["KeyL", "Digit3"], pad: 1 },
    { id: "heal", label: "Heal", keys: ["KeyH", "Digit4"], pad: 3 },
    { id: "time", label: "Critical hit or parry", keys: ["Space"], pad: 7 },
    { id: "step", label: "Step back, or in from the far ground", keys: ["KeyQ"], pad: 4 },
    { id: "target", label: "Next target, or the Armory", keys: ["KeyE"], pad: 5 },
  ],
} satisfies GameCard;
