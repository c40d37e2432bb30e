// The keys that are down, and those that went down since they were last read.

/** Whether the key belongs to a text field or to a shortcut of the browser. */
export function isForBrowser(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return true;
  const { target } = event;
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches("textarea, select, input:not([type=range])");
}

export class Keyboard {
  private readonly down = new Set<string>();
  private readonly fresh = new Set<string>();

  /** `wants` tells which keys are the game's at this moment. */
  constructor(wants: (code: string) => boolean, signal: AbortSignal) {
    const onDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isForBrowser(event) || !wants(event.code)) return;
      event.preventDefault();
      this.down.add(event.code);
      if (!event.repeat) this.fresh.add(event.code);
    };
    const onUp = (event: KeyboardEvent): void => {
      this.down.delete(event.code);
      // macOS sends no key-up for keys released while Command is held.
      if (event.key === "Meta") this.down.clear();
    };
    addEventListener("keydown", onDown, { signal });
    addEventListener("keyup", onUp, { signal, capture: true });
  }

  get idle(): boolean {
    return this.down.size + this.fresh.size === 0;
  }

  held(codes: readonly string[]): boolean {
    return codes.some((code) => this.down.has(code));
  }

  /** True also for a key that went down and up between two reads. */
  pressed(codes: readonly string[]): boolean {
    return codes.some((code) => this.fresh.has(code));
  }

  endRead(): void {
    this.fresh.clear();
  }

  release(): void {
    this.down.clear();
    this.fresh.clear();
  }
}
