// The shell's icons, as SVG text for `Icon`. Only those in use reach the bundle.

export { default as again } from "@phosphor-icons/core/bold/arrow-counter-clockwise-bold.svg?raw";
export { default as check } from "@phosphor-icons/core/bold/check-bold.svg?raw";
export { default as corners } from "@phosphor-icons/core/bold/corners-out-bold.svg?raw";
export { default as rotate } from "@phosphor-icons/core/bold/device-rotate-bold.svg?raw";
export { default as download } from "@phosphor-icons/core/bold/download-simple-bold.svg?raw";
export { default as upload } from "@phosphor-icons/core/bold/upload-simple-bold.svg?raw";
export { default as wind } from "@phosphor-icons/core/bold/wind-bold.svg?raw";
export { default as close } from "@phosphor-icons/core/bold/x-bold.svg?raw";
export { default as back } from "@phosphor-icons/core/fill/arrow-fat-left-fill.svg?raw";
export { default as next } from "@phosphor-icons/core/fill/fast-forward-fill.svg?raw";
export { default as disk } from "@phosphor-icons/core/fill/floppy-disk-fill.svg?raw";
export { default as gear } from "@phosphor-icons/core/fill/gear-six-fill.svg?raw";
export { default as hand } from "@phosphor-icons/core/fill/hand-pointing-fill.svg?raw";
export { default as home } from "@phosphor-icons/core/fill/house-fill.svg?raw";
export { default as keyboard } from "@phosphor-icons/core/fill/keyboard-fill.svg?raw";
export { default as lock } from "@phosphor-icons/core/fill/lock-key-fill.svg?raw";
export { default as music } from "@phosphor-icons/core/fill/music-notes-fill.svg?raw";
export { default as pause } from "@phosphor-icons/core/fill/pause-fill.svg?raw";
export { default as play } from "@phosphor-icons/core/fill/play-fill.svg?raw";
export { default as sparkle } from "@phosphor-icons/core/fill/sparkle-fill.svg?raw";
export { default as speaker } from "@phosphor-icons/core/fill/speaker-high-fill.svg?raw";
export { default as timer } from "@phosphor-icons/core/fill/timer-fill.svg?raw";
export { default as trophy } from "@phosphor-icons/core/fill/trophy-fill.svg?raw";
export { default as vibrate } from "@phosphor-icons/core/fill/vibrate-fill.svg?raw";
export { default as warning } from "@phosphor-icons/core/fill/warning-fill.svg?raw";
