// Who at this screen plays with what. A seat's devices are summed into what its controls read.
import type { DeviceState } from "../engine/machine.ts";
import { MOST_LOCAL_SEATS } from "../engine/messages.gen.ts";
import type { Action } from "../game.ts";
import { hasButton, PadReader } from "./gamepad.ts";
import { PadSeats } from "./pad-seats.ts";

/** Keys, a touch screen, a gamepad, or anything else that can be played with. */
export interface Device {
  /** What has been done since the last read, `seconds` ago. */
  read(seconds: number): Partial<DeviceState>;
  /** Forgets what is down, so that the button which closed a menu does not act in the game. */
  release(): void;
}

export const AT_REST: DeviceState = {
  moveX: 0,
  moveY: 0,
  lookX: 0,
  lookY: 0,
  pointerX: 0,
  pointerY: 0,
  held: 0,
  pressed: 0,
};

/** A right stick at full tilt looks around like a drag of this speed. */
const LOOK_PIXELS_PER_SECOND = 600;

export function padDevice(actions: readonly Action[], pads: () => readonly Gamepad[]): Device {
  const reader = new PadReader();
  const actionsOf = (buttons: number): number =>
    actions.reduce((bits, { pad }, bit) => bits | (Number(hasButton(buttons, pad)) << bit), 0);
  return {
    read(seconds) {
      if (pads().length === 0 && reader.held === 0) return AT_REST;
      const { move, look, held, pressed } = reader.read(pads());
      return {
        moveX: move.x,
        moveY: move.y,
        lookX: look.x * LOOK_PIXELS_PER_SECOND * seconds,
        lookY: look.y * LOOK_PIXELS_PER_SECOND * seconds,
        held: actionsOf(held),
        pressed: actionsOf(pressed),
      };
    },
    release: () => void reader.read(pads()),
  };
}

export function sumOf(states: readonly Partial<DeviceState>[]): DeviceState {
  const sum = { ...AT_REST };
  for (const state of states) {
    sum.moveX += state.moveX ?? 0;
    sum.moveY += state.moveY ?? 0;
    sum.lookX += state.lookX ?? 0;
    sum.lookY += state.lookY ?? 0;
    sum.pointerX += state.pointerX ?? 0;
    sum.pointerY += state.pointerY ?? 0;
    sum.held |= state.held ?? 0;
    sum.pressed |= state.pressed ?? 0;
  }
  const length = Math.max(1, Math.hypot(sum.moveX, sum.moveY));
  sum.moveX /= length;
  sum.moveY /= length;
  return sum;
}

export class Seats {
  readonly pads = new PadSeats();
  private readonly devices: Device[][];
  /** By seat. */
  private dealt: Gamepad[][] = [];
  private taken = 1;

  constructor(actions: readonly Action[], signal: AbortSignal) {
    this.devices = Array.from({ length: MOST_LOCAL_SEATS }, (_, seat) => [
      padDevice(actions, () => this.dealt[seat] ?? []),
    ]);
    // A key or finger let go while the page is unfocused sends it no event.
    addEventListener("blur", () => this.release(), { signal });
    // Nothing reads the pads during a pause, which is when a lost one comes back.
    for (const type of ["gamepadconnected", "gamepaddisconnected"]) {
      addEventListener(type, () => this.pads.share(this.taken), { signal });
    }
  }

  join(seat: number, device: Device): void {
    this.devices[seat]?.push(device);
  }

  /** What the person in each of the first `taken` seats has done since the last read. */
  read(seconds: number, taken: number): DeviceState[] {
    this.taken = taken;
    this.dealt = this.pads.share(taken);
    return this.devices.slice(0, taken).map((own) => sumOf(own.map((each) => each.read(seconds))));
  }

  release(): void {
    this.dealt = this.pads.share(this.taken);
    for (const device of this.devices.flat()) device.release();
  }
}
