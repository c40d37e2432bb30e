// The icons of online play, as SVG text for `Icon`.

export { default as link } from "@phosphor-icons/core/bold/link-bold.svg?raw";
export { default as previous } from "@phosphor-icons/core/fill/caret-left-fill.svg?raw";
export { default as next } from "@phosphor-icons/core/fill/caret-right-fill.svg?raw";
export { default as cloud } from "@phosphor-icons/core/fill/cloud-check-fill.svg?raw";
export { default as crown } from "@phosphor-icons/core/fill/crown-fill.svg?raw";
export { default as devices } from "@phosphor-icons/core/fill/devices-fill.svg?raw";
export { default as dice } from "@phosphor-icons/core/fill/dice-five-fill.svg?raw";
export { default as eye } from "@phosphor-icons/core/fill/eye-fill.svg?raw";
export { default as globe } from "@phosphor-icons/core/fill/globe-hemisphere-west-fill.svg?raw";
export { default as wave } from "@phosphor-icons/core/fill/hand-waving-fill.svg?raw";
export { default as hourglass } from "@phosphor-icons/core/fill/hourglass-medium-fill.svg?raw";
export { default as lifebuoy } from "@phosphor-icons/core/fill/lifebuoy-fill.svg?raw";
export { default as moon } from "@phosphor-icons/core/fill/moon-fill.svg?raw";
export { default as pencil } from "@phosphor-icons/core/fill/pencil-simple-fill.svg?raw";
export { default as robot } from "@phosphor-icons/core/fill/robot-fill.svg?raw";
export { default as share } from "@phosphor-icons/core/fill/share-fat-fill.svg?raw";
export { default as star } from "@phosphor-icons/core/fill/shooting-star-fill.svg?raw";
export { default as leave } from "@phosphor-icons/core/fill/sign-out-fill.svg?raw";
export { default as smile } from "@phosphor-icons/core/fill/smiley-fill.svg?raw";
export { default as dazed } from "@phosphor-icons/core/fill/smiley-x-eyes-fill.svg?raw";
export { default as thumb } from "@phosphor-icons/core/fill/thumbs-up-fill.svg?raw";
export { default as trash } from "@phosphor-icons/core/fill/trash-fill.svg?raw";
export { default as people } from "@phosphor-icons/core/fill/users-three-fill.svg?raw";
