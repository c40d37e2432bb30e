export { default as gift } from "@phosphor-icons/core/fill/gift-fill.svg?raw";
export { default as burst } from "@phosphor-icons/core/fill/sun-fill.svg?raw";
export { default as sword } from "@phosphor-icons/core/fill/sword-fill.svg?raw";
