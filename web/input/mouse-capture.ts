// Pointer lock, for looking around. Where a browser lacks or refuses it, a drag does the same.
import { Signal } from "@preact/signals";
import type { Axes } from "./gamepad.ts";
import { inHand } from "./in-hand.ts";

/** A press that goes further than this, in CSS pixels, is a drag and captures nothing. */
const CLICK_SLOP = 4;

export class MouseCapture {
  readonly captured = new Signal(false);
  /** Counts the times that the player took the mouse back. The page never sees that Escape. */
  readonly escapes = new Signal(0);
  private allowed = false;
  /** The player has asked for it, so it comes back after each dialog. */
  private liked = false;
  /** The game let it go, and the browser has yet to say so. */
  private lettingGo = false;
  private moved: Axes = { x: 0, y: 0 };

  constructor(
    private readonly scene: HTMLElement,
    signal: AbortSignal,
  ) {
    let down: PointerEvent | null = null;
    const onDown = (event: PointerEvent): void => {
      down = event.pointerType === "mouse" && event.button === 0 ? event : null;
    };
    const onUp = ({ clientX, clientY }: PointerEvent): void => {
      const reach = down ? Math.hypot(clientX - down.clientX, clientY - down.clientY) : Infinity;
      if (reach <= CLICK_SLOP && this.allowed) void this.capture();
      down = null;
    };
    const onMove = ({ movementX, movementY }: PointerEvent): void => {
      if (!this.captured.value) return;
      this.moved.x += movementX;
      this.moved.y -= movementY;
    };
    scene.addEventListener("pointerdown", onDown, { signal });
    scene.addEventListener("pointerup", onUp, { signal });
    scene.addEventListener("pointermove", onMove, { signal });
    document.addEventListener("pointerlockchange", () => this.follow(), { signal });
    signal.addEventListener("abort", () => this.allow(false));
  }

  allow(allowed: boolean): void {
    if (allowed === this.allowed) return;
    this.allowed = allowed;
    if (!allowed) this.letGo();
    else if (this.liked && inHand.value !== "touch") void this.capture();
  }

  /** How far the captured mouse has gone since the last call, in CSS pixels. */
  takeMovement(): Axes {
    const { moved } = this;
    this.moved = { x: 0, y: 0 };
    return moved;
  }

  private async capture(): Promise<void> {
    try {
      await this.scene.requestPointerLock();
    } catch {
      // Missing, or asked for too soon after an Escape: the next click tries again.
    }
  }

  private letGo(): void {
    if (document.pointerLockElement !== this.scene) return;
    this.lettingGo = true;
    document.exitPointerLock();
  }

  private follow(): void {
    const captured = document.pointerLockElement === this.scene;
    const escaped = this.captured.value && !captured && !this.lettingGo;
    this.lettingGo = false;
    this.liked ||= captured;
    this.captured.value = captured;
    if (escaped) this.escapes.value++;
    if (!this.allowed) this.letGo();
  }
}
