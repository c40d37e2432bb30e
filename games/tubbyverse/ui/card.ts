import wasm from "../../../build/wasm/tubbyverse.wasm?url";
import type { GameCard } from "../../../web/game.ts";
import picture from "./cabinet.avif";

export default {
  title: "Tubbyverse",
  subtitle: "Feudal Combat",
  picture,
  wasm,
  colours: { body: "#d9432f", trim: "#ffd23f", marquee: "#1f7a55" },
  actions: [
    { id: "strike", label: "Spirit Strike", keys: ["KeyJ"], pad: 2 },
    { id: "skill", label: "Skill", keys: ["KeyK"], pad: 3 },
    { id: "dash", label: "Dash", keys: ["KeyL", "Space"], pad: 0 },
    { id: "spawn", label: "Spawn an item", keys: ["KeyI"], pad: 4 },
  ],
} satisfies GameCard;
