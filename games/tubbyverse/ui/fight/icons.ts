export { default as bomb } from "@phosphor-icons/core/fill/bomb-fill.svg?raw";
export { default as book } from "@phosphor-icons/core/fill/book-open-fill.svg?raw";
export { default as gift } from "@phosphor-icons/core/fill/gift-fill.svg?raw";
export { default as mountain } from "@phosphor-icons/core/fill/mountains-fill.svg?raw";
export { default as shield } from "@phosphor-icons/core/fill/shield-fill.svg?raw";
export { default as burst } from "@phosphor-icons/core/fill/sun-fill.svg?raw";
export { default as sword } from "@phosphor-icons/core/fill/sword-fill.svg?raw";
