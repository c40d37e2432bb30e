// Fingers and the mouse on the scene: a floating stick, and drags elsewhere.

import { Signal } from "@preact/signals";
import type { StickZone } from "../game.ts";
import type { Axes } from "./gamepad.ts";
import { claimPress } from "./gestures.ts";

/** In CSS pixels, with y down as on the page. */
export interface Stick {
  baseX: number;
  baseY: number;
  knobX: number;
  knobY: number;
  radius: number;
}

const DEAD_ZONE = 0.12;

function stickRadius(): number {
  return Math.min(90, Math.max(46, 0.13 * Math.min(innerWidth, innerHeight)));
}

export class Pointers {
  readonly stick = new Signal<Stick | null>(null);
  /** The last position on the scene, from its top left corner. */
  readonly position = { x: 0, y: 0 };
  private stickPointer: number | null = null;
  private dragPointer: number | null = null;
  private dragged: Axes = { x: 0, y: 0 };

  constructor(
    private readonly scene: HTMLElement,
    private readonly zone: StickZone,
    listening: () => boolean,
    signal: AbortSignal,
  ) {
    scene.addEventListener("pointerdown", (event) => listening() && this.begin(event), { signal });
    scene.addEventListener("pointermove", (event) => this.follow(event), { signal });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      scene.addEventListener(type, (event) => this.end(event), { signal });
    }
  }

  move(): Axes {
    const stick = this.stick.value;
    const x = stick ? (stick.knobX - stick.baseX) / stick.radius : 0;
    const y = stick ? (stick.baseY - stick.knobY) / stick.radius : 0;
    return Math.hypot(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y };
  }

  /** How far a drag has gone since the last call, in CSS pixels. */
  takeDrag(): Axes {
    const { dragged } = this;
    this.dragged = { x: 0, y: 0 };
    return dragged;
  }

  release(): void {
    this.stickPointer = null;
    this.dragPointer = null;
    this.stick.value = null;
    this.takeDrag();
  }

  private begin(event: PointerEvent): void {
    if (event.button !== 0 || document.pointerLockElement) return;
    claimPress();
    const { clientX: x, clientY: y, pointerId } = event;
    const leftThumb = event.pointerType !== "mouse" && x < this.scene.clientWidth / 2;
    const steers = this.zone === "lower_half" || (this.zone === "lower_left" && leftThumb);
    if (steers && this.stickPointer === null && y >= this.scene.clientHeight / 2) {
      this.stickPointer = pointerId;
      this.stick.value = { baseX: x, baseY: y, knobX: x, knobY: y, radius: stickRadius() };
    } else if (this.zone !== "lower_left" || !leftThumb) {
      this.dragPointer = pointerId;
      Object.assign(this.position, { x, y });
    }
    if (event.isTrusted) this.scene.setPointerCapture(pointerId);
  }

  private follow({ clientX: x, clientY: y, pointerId }: PointerEvent): void {
    const stick = this.stick.value;
    if (stick && pointerId === this.stickPointer) {
      // The base trails a thumb that goes past the rim, so turning back takes effect at once.
      const reach = Math.min(1, stick.radius / Math.hypot(x - stick.baseX, y - stick.baseY));
      const baseX = x - (x - stick.baseX) * reach;
      const baseY = y - (y - stick.baseY) * reach;
      this.stick.value = { ...stick, baseX, baseY, knobX: x, knobY: y };
      return;
    }
    if (pointerId === this.dragPointer) {
      this.dragged.x += x - this.position.x;
      this.dragged.y -= y - this.position.y;
    } else if (this.dragPointer !== null) {
      return;
    }
    Object.assign(this.position, { x, y });
  }

  private end({ pointerId }: PointerEvent): void {
    if (pointerId === this.dragPointer) this.dragPointer = null;
    if (pointerId !== this.stickPointer) return;
    this.stickPointer = null;
    this.stick.value = null;
  }
}
