// The icons of Bed Wars, as SVG text for `Icon`.

export { default as shockwave } from "@phosphor-icons/core/bold/broadcast-bold.svg?raw";
export { default as endless } from "@phosphor-icons/core/bold/infinity-bold.svg?raw";
export { default as snowflake } from "@phosphor-icons/core/bold/snowflake-bold.svg?raw";
export { default as tornado } from "@phosphor-icons/core/bold/tornado-bold.svg?raw";
export { default as up } from "@phosphor-icons/core/fill/arrow-fat-lines-up-fill.svg?raw";
export { default as barbell } from "@phosphor-icons/core/fill/barbell-fill.svg?raw";
export { default as bed } from "@phosphor-icons/core/fill/bed-fill.svg?raw";
export { default as boot } from "@phosphor-icons/core/fill/boot-fill.svg?raw";
export { default as crown } from "@phosphor-icons/core/fill/crown-fill.svg?raw";
export { default as drop } from "@phosphor-icons/core/fill/drop-fill.svg?raw";
export { default as fire } from "@phosphor-icons/core/fill/fire-fill.svg?raw";
export { default as banner } from "@phosphor-icons/core/fill/flag-banner-fold-fill.svg?raw";
export { default as fist } from "@phosphor-icons/core/fill/hand-fist-fill.svg?raw";
export { default as heart } from "@phosphor-icons/core/fill/heart-fill.svg?raw";
export { default as lightning } from "@phosphor-icons/core/fill/lightning-fill.svg?raw";
export { default as map } from "@phosphor-icons/core/fill/map-trifold-fill.svg?raw";
export { default as mask } from "@phosphor-icons/core/fill/mask-happy-fill.svg?raw";
export { default as popcorn } from "@phosphor-icons/core/fill/popcorn-fill.svg?raw";
export { default as shield } from "@phosphor-icons/core/fill/shield-chevron-fill.svg?raw";
export { default as skull } from "@phosphor-icons/core/fill/skull-fill.svg?raw";
export { default as shoe } from "@phosphor-icons/core/fill/sneaker-move-fill.svg?raw";
export { default as sword } from "@phosphor-icons/core/fill/sword-fill.svg?raw";
export { default as tree } from "@phosphor-icons/core/fill/tree-fill.svg?raw";
export { default as squad } from "@phosphor-icons/core/fill/users-three-fill.svg?raw";
