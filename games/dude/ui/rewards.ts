// The menu's four dialogs, which are downloaded once it has been drawn.
import "./rewards.css";

export { Shop } from "./shop.tsx";
export { Suitcase } from "./suitcase.tsx";
export { Wardrobe } from "./wardrobe.tsx";
export { Wheel } from "./wheel.tsx";
