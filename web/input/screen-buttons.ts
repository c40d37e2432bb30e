// The on-screen buttons that stand for a game's actions, as bit masks by action.

export class ScreenButtons {
  /** Where an on-screen d-pad is held; y is up. */
  direction = { x: 0, y: 0 };
  private held = 0;
  private pressed = 0;

  press(action: number): void {
    this.held |= 1 << action;
    this.pressed |= 1 << action;
  }

  lift(action: number): void {
    this.held &= ~(1 << action);
  }

  /** A tap between two reads counts as held for one. */
  read(): { held: number; pressed: number } {
    const { held, pressed } = this;
    this.pressed = 0;
    return { held: held | pressed, pressed };
  }

  release(): void {
    this.direction = { x: 0, y: 0 };
    this.held = 0;
    this.pressed = 0;
  }
}
