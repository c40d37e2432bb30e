// The on-screen buttons that stand for a game's actions, as bit masks by action.

const STILL = { x: 0, y: 0 };

export class ScreenButtons {
  private direction = STILL;
  /** A tap on a d-pad that was over between two reads. */
  private tapped = STILL;
  private held = 0;
  private pressed = 0;

  press(action: number): void {
    this.held |= 1 << action;
    this.pressed |= 1 << action;
  }

  lift(action: number): void {
    this.held &= ~(1 << action);
  }

  /** Holds an on-screen d-pad; y is up. */
  steer(direction: typeof STILL): void {
    this.direction = direction;
    if (direction.x !== 0 || direction.y !== 0) this.tapped = direction;
  }

  /** A tap between two reads is pressed but not held. One on the d-pad steers for one read. */
  read(): { held: number; pressed: number; direction: typeof STILL } {
    const { held, pressed, tapped } = this;
    this.pressed = 0;
    this.tapped = STILL;
    const steering = this.direction.x !== 0 || this.direction.y !== 0;
    return { held, pressed, direction: steering ? this.direction : tapped };
  }

  release(): void {
    this.direction = this.tapped = STILL;
    this.held = 0;
    this.pressed = 0;
  }
}
