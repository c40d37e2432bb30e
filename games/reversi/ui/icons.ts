// The game's own icons, as SVG text for `Icon`.

export { default as undo } from "@phosphor-icons/core/bold/arrow-u-up-left-bold.svg?raw";
export { default as redo } from "@phosphor-icons/core/bold/arrow-u-up-right-bold.svg?raw";
export { default as graph } from "@phosphor-icons/core/bold/chart-line-up-bold.svg?raw";
export { default as help } from "@phosphor-icons/core/bold/question-mark-bold.svg?raw";
export { default as previous } from "@phosphor-icons/core/fill/caret-left-fill.svg?raw";
export { default as next } from "@phosphor-icons/core/fill/caret-right-fill.svg?raw";
export { default as paste } from "@phosphor-icons/core/fill/clipboard-text-fill.svg?raw";
export { default as copy } from "@phosphor-icons/core/fill/copy-fill.svg?raw";
export { default as eye } from "@phosphor-icons/core/fill/eye-fill.svg?raw";
export { default as globe } from "@phosphor-icons/core/fill/globe-hemisphere-west-fill.svg?raw";
export { default as hint } from "@phosphor-icons/core/fill/lightbulb-fill.svg?raw";
export { default as puzzle } from "@phosphor-icons/core/fill/puzzle-piece-fill.svg?raw";
export { default as first } from "@phosphor-icons/core/fill/skip-back-fill.svg?raw";
export { default as last } from "@phosphor-icons/core/fill/skip-forward-fill.svg?raw";
