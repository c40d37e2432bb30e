// What a HUD says to the player in play. A line of teaching takes the class `hint`.
import { useState } from "preact/hooks";
import { useTimeout } from "./effects.ts";
import { Icon } from "./icon.tsx";
import { hand } from "./icons.ts";
import "./coaching.css";

const BANNER_MS = 2000;

/** Pops up and goes away by itself. Give each one its own `key`. */
export function Banner(props: { class: string; text: string }) {
  const [shown, setShown] = useState(true);
  useTimeout(() => setShown(false), BANNER_MS);
  return (
    <p class={`banner inked ${props.class}`} role="status" hidden={!shown}>
      {props.text}
    </p>
  );
}

/** Shows where to drag. */
export function GhostThumb(props: { class: string }) {
  return (
    <div class={`ghost-thumb ${props.class}`}>
      <Icon shape={hand} />
    </div>
  );
}
