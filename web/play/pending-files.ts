// The files that are on their way to a game's view.
import { pause } from "../tasks.ts";

/** How long the first frame and the debug handle wait for them. */
const WAIT_MS = 2500;

export class PendingFiles {
  private readonly lots = new Set<Promise<unknown>>();

  get pending(): boolean {
    return this.lots.size > 0;
  }

  add(lot: Promise<unknown>): void {
    const wait = Promise.race([lot, pause(WAIT_MS)]).finally(() => this.lots.delete(wait));
    this.lots.add(wait);
  }

  arrived(): Promise<unknown> {
    return Promise.all(this.lots);
  }
}
