import wasm from "../../../build/wasm/reversi.wasm?url";
import type { GameCard } from "../../../web/game.ts";
import picture from "./cabinet.avif";

export default {
  title: "Reversi",
  subtitle: "Fight",
  picture,
  wasm,
  colours: { body: "#12a5b8", trim: "#ffeb3b", marquee: "#1668c4" },
  actions: [
    { id: "place", label: "Place a marble", keys: ["Space", "Enter"], pad: 0 },
    { id: "other_flip", label: "Choose another flip", keys: ["KeyF"], pad: 2 },
    { id: "undo", label: "Undo", keys: ["KeyZ"], pad: 4 },
    { id: "redo", label: "Redo", keys: ["KeyY"], pad: 5 },
    { id: "hint", label: "Hint", keys: ["KeyH"], pad: 3 },
  ],
} satisfies GameCard;
