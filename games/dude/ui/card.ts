import wasm from "../../../build/wasm/dude.wasm?url";
import type { GameCard } from "../../../web/game.ts";
import picture from "./cabinet.avif";

export default {
  title: "Mr. Dude",
  subtitle: "Online Multiverse Challenge",
  picture,
  wasm,
  colours: { body: "#f23fa4", trim: "#45dcff", marquee: "#7b3df0" },
  actions: [
    { id: "jump", label: "Jump", keys: ["Space"], pad: 0 },
    { id: "dive", label: "Dive", keys: ["ShiftLeft", "KeyQ"], pad: 2 },
    { id: "shove", label: "Shove", keys: ["KeyF"], pad: 1 },
    { id: "use", label: "Use", keys: ["KeyE"], pad: 3 },
    { id: "turbo", label: "Turbo", keys: ["Digit1", "Numpad1"], pad: 4 },
    { id: "springs", label: "Springs", keys: ["Digit2", "Numpad2"], pad: 5 },
    { id: "bubble", label: "Bubble", keys: ["Digit3", "Numpad3"], pad: 6 },
    { id: "horn", label: "Air Horn", keys: ["Digit4", "Numpad4"], pad: 7 },
    { id: "cheer", label: "Cheer or emote", keys: ["KeyG"], pad: 11 },
  ],
} satisfies GameCard;
