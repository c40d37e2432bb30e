// Keys, pointers and gamepads, summed into what the game's controls read.
import type { Game } from "../catalog.ts";
import type { DeviceState } from "../engine/machine.ts";
import type { StickZone } from "../game.ts";
import { settings } from "../settings/settings.ts";
import { type Control, gameControls, keysOf, MOVE } from "./bindings.ts";
import { hasButton, PadReader, type PadState } from "./gamepad.ts";
import { Keyboard } from "./keyboard.ts";
import { topMenu } from "./menus.ts";
import { MouseCapture } from "./mouse-capture.ts";
import { PadSeats } from "./pad-seats.ts";
import { Pointers } from "./pointers.ts";
import { ScreenButtons } from "./screen-buttons.ts";

/** A right stick at full tilt looks around like a drag of this speed. */
const LOOK_PIXELS_PER_SECOND = 600;

export const MOST_PEOPLE = 4;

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

const codes = (control: Control): readonly string[] => keysOf(settings.value.keys, control);

export class Devices {
  readonly pointers: Pointers;
  readonly mouse: MouseCapture;
  readonly buttons = new ScreenButtons();
  readonly seats = new PadSeats();
  private readonly keyboard: Keyboard;
  private readonly pads = Array.from({ length: MOST_PEOPLE }, () => new PadReader());
  private people = 1;
  private readonly controls: Control[];

  constructor(
    private readonly game: Game,
    scene: HTMLElement,
    stick: StickZone,
    signal: AbortSignal,
  ) {
    this.controls = gameControls(game);
    const used = [...Object.values(MOVE), ...this.controls];
    const wants = (code: string): boolean =>
      !topMenu() && used.some((control) => codes(control).includes(code));
    this.keyboard = new Keyboard(wants, signal);
    this.pointers = new Pointers(scene, stick, () => !topMenu(), signal);
    this.mouse = new MouseCapture(scene, signal);
    // A key or finger let go while the page is unfocused sends it no event.
    addEventListener("blur", () => this.release(), { signal });
    // Nothing reads the pads during a pause, which is when a lost one comes back.
    for (const type of ["gamepadconnected", "gamepaddisconnected"]) {
      addEventListener(type, () => this.seats.share(this.people), { signal });
    }
  }

  /** What each person has done since the last read, `seconds` ago. */
  read(seconds: number, people: number): DeviceState[] {
    this.people = people;
    return this.readPads().map((pad, seat) =>
      seat === 0 ? this.readAll(pad, seconds) : this.readPad(pad),
    );
  }

  private readPads(): PadState[] {
    return this.seats.share(this.people).flatMap((pads, seat) => this.pads[seat]?.read(pads) ?? []);
  }

  /** From the pad's buttons to the game's actions. */
  private actionsOf(buttons: number): number {
    return this.game.actions.reduce(
      (bits, { pad }, bit) => bits | (Number(hasButton(buttons, pad)) << bit),
      0,
    );
  }

  private readPad({ move, held, pressed }: PadState): DeviceState {
    return {
      ...AT_REST,
      moveX: move.x,
      moveY: move.y,
      held: this.actionsOf(held),
      pressed: this.actionsOf(pressed),
    };
  }

  private readAll(pad: PadState, seconds: number): DeviceState {
    const stick = this.pointers.move();
    let { held, pressed, direction: dpad } = this.buttons.read();
    const drag = this.pointers.takeDrag();
    const glide = this.mouse.takeMovement();
    const key = (control: Control): number => Number(this.keyboard.held(codes(control)));
    const x = key(MOVE.right) - key(MOVE.left) + stick.x + dpad.x + pad.move.x;
    const y = key(MOVE.up) - key(MOVE.down) + stick.y + dpad.y + pad.move.y;
    const length = Math.max(1, Math.hypot(x, y));

    held |= this.actionsOf(pad.held);
    pressed |= this.actionsOf(pad.pressed);
    this.controls.forEach((control, bit) => {
      if (key(control)) held |= 1 << bit;
      if (this.keyboard.pressed(codes(control))) pressed |= 1 << bit;
    });
    this.keyboard.endRead();

    return {
      moveX: x / length,
      moveY: y / length,
      lookX: drag.x + glide.x + pad.look.x * LOOK_PIXELS_PER_SECOND * seconds,
      lookY: drag.y + glide.y + pad.look.y * LOOK_PIXELS_PER_SECOND * seconds,
      pointerX: this.pointers.position.x,
      pointerY: this.pointers.position.y,
      held,
      pressed,
    };
  }

  /** Forgets what is down, so that the button which closed a menu does not act in the game. */
  release(): void {
    this.keyboard.release();
    this.pointers.release();
    this.buttons.release();
    this.mouse.takeMovement();
    this.readPads();
  }
}
