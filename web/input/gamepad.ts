// Gamepads in the standard layout.
import { inHand } from "./in-hand.ts";

export const PAD = { confirm: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
export const PAD_NAMES = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT"];

export interface Axes {
  x: number;
  /** Positive is up. */
  y: number;
}

export interface PadState {
  /** The left stick or the d-pad. */
  move: Axes;
  look: Axes;
  /** Bit masks by button index. */
  held: number;
  pressed: number;
}

const DEAD_ZONE = 0.2;

export function hasButton(mask: number, button: number): boolean {
  return (mask & (1 << button)) !== 0;
}

/** Every place in the browser's list, which a device keeps while it is connected. */
export function listedDevices(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // Absent on plain http in some browsers, and forbidden in some frames.
    return [];
  }
}

/** Pedals, throttles and some mice are listed too, with no mapping and axes that rest at an end. */
export function isPad(device: Gamepad | null | undefined): device is Gamepad {
  return !!device && device.mapping !== "";
}

export function connectedPads(): Gamepad[] {
  return listedDevices().filter(isPad);
}

function stick(pads: readonly Gamepad[], firstAxis: number): Axes {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    const length = Math.hypot(x, y);
    if (length <= DEAD_ZONE) continue;
    const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
    return { x: x * scale, y: -y * scale };
  }
  return { x: 0, y: 0 };
}

export class PadReader {
  held = 0;

  /** `pressed` holds the buttons that went down since this reader's last read. */
  read(pads: readonly Gamepad[] = connectedPads()): PadState {
    let held = 0;
    for (const pad of pads) {
      pad.buttons.forEach((button, index) => {
        if (button.pressed && index < 31) held |= 1 << index;
      });
    }
    const pressed = held & ~this.held;
    this.held = held;

    const move = stick(pads, 0);
    move.x += Number(hasButton(held, PAD.right)) - Number(hasButton(held, PAD.left));
    move.y += Number(hasButton(held, PAD.up)) - Number(hasButton(held, PAD.down));
    if (pressed !== 0 || Math.hypot(move.x, move.y) > 0.5) inHand.value = "pad";
    return { move, look: stick(pads, 2), held, pressed };
  }
}
