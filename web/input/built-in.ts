// The screen's own keys, mouse and touches, as one device.
import type { Game } from "../catalog.ts";
import type { DeviceState } from "../engine/machine.ts";
import type { StickZone } from "../game.ts";
import { settings } from "../settings/settings.ts";
import { type Control, gameControls, keysOf, MOVE } from "./bindings.ts";
import { Keyboard } from "./keyboard.ts";
import { topMenu } from "./menus.ts";
import { MouseCapture } from "./mouse-capture.ts";
import { Pointers } from "./pointers.ts";
import { ScreenButtons } from "./screen-buttons.ts";
import type { Device } from "./seats.ts";

const codes = (control: Control): readonly string[] => keysOf(settings.value.keys, control);

export class BuiltInInput implements Device {
  readonly pointers: Pointers;
  readonly mouse: MouseCapture;
  readonly buttons = new ScreenButtons();
  private readonly keyboard: Keyboard;
  private readonly controls: Control[];

  constructor(game: Game, scene: HTMLElement, stick: StickZone, signal: AbortSignal) {
    this.controls = gameControls(game);
    const used = [...Object.values(MOVE), ...this.controls];
    const wants = (code: string): boolean =>
      !topMenu() && used.some((control) => codes(control).includes(code));
    this.keyboard = new Keyboard(wants, signal);
    this.pointers = new Pointers(scene, stick, () => !topMenu(), signal);
    this.mouse = new MouseCapture(scene, signal);
  }

  read(): DeviceState {
    const stick = this.pointers.move();
    let { held, pressed, direction: dpad } = this.buttons.read();
    const drag = this.pointers.takeDrag();
    const glide = this.mouse.takeMovement();
    const { keyboard } = this;
    const { idle } = keyboard;
    const key = (control: Control): number =>
      Number(!idle && (keyboard.held(codes(control)) || keyboard.pressed(codes(control))));
    const moveX = key(MOVE.right) - key(MOVE.left) + stick.x + dpad.x;
    const moveY = key(MOVE.up) - key(MOVE.down) + stick.y + dpad.y;
    this.controls.forEach((control, bit) => {
      if (!key(control)) return;
      if (keyboard.held(codes(control))) held |= 1 << bit;
      if (keyboard.pressed(codes(control))) pressed |= 1 << bit;
    });
    keyboard.endRead();
    const { x: pointerX, y: pointerY } = this.pointers.position;
    const [lookX, lookY] = [drag.x + glide.x, drag.y + glide.y];
    return { moveX, moveY, lookX, lookY, pointerX, pointerY, held, pressed };
  }

  release(): void {
    this.keyboard.release();
    this.pointers.release();
    this.buttons.release();
    this.mouse.takeMovement();
  }
}
