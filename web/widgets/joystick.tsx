import type { Signal } from "@preact/signals";
import type { Stick } from "../input/pointers.ts";
import "./joystick.css";

/** Draws the floating stick under the thumb. */
export function Joystick({ stick }: { stick: Signal<Stick | null> }) {
  const held = stick.value;
  if (!held) return null;
  const { baseX, baseY, knobX, knobY, radius } = held;
  return (
    <div class="joystick" style={{ fontSize: `${radius}px`, translate: `${baseX}px ${baseY}px` }}>
      <i style={{ translate: `${knobX - baseX}px ${knobY - baseY}px` }} />
    </div>
  );
}
