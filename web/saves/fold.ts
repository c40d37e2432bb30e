// Keeps the fold in a game's module in step with its cache, by handing over each change once.

import type { Machine } from "../engine/machine.ts";
import { watch } from "../watch.ts";
import { batchAt, nextTask } from "./batches.ts";
import type { Entry } from "./entry.ts";
import type { EntryCache } from "./entry-cache.ts";

export class Fold {
  private anew = true;
  /** What the module has yet to hear of. It has had the first `given` of those that came. */
  private came: Entry[] = [];
  private given = 0;
  private went: string[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly cache: EntryCache,
    signal: AbortSignal,
  ) {
    watch(
      cache.moves,
      (move) => {
        if (!move || this.anew) return;
        if ("came" in move) this.came.push(move.came);
        else this.went.push(move.went);
      },
      signal,
    );
  }

  /** For when the module has been given something that is not in the cache. */
  restart(): void {
    this.anew = true;
  }

  async catchUp(): Promise<void> {
    while (this.handOver()) await nextTask();
  }

  /** For a call that cannot wait. */
  catchUpNow(): void {
    while (this.handOver());
  }

  /** Gives one batch, and tells whether there is more. */
  private handOver(): boolean {
    const { cache, anew } = this;
    if (anew) [this.came, this.given, this.went] = [[...cache.entries], 0, []];
    const batch = batchAt(this.came, this.given);
    this.given += batch.length;
    const more = this.given < this.came.length;
    const entries = batch.filter((entry) => cache.get(entry.id) === entry);
    const dropped = more ? [] : this.went.splice(0);
    if (!more) [this.came, this.given] = [[], 0];
    // An id that has gone and come again may have other contents, which a sum cannot take back.
    this.anew =
      dropped.some((id) => cache.get(id)) || !this.machine.call("hold", { anew, entries, dropped });
    return more || this.anew;
  }
}
