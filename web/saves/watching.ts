// Runs an import or an export where the player can see it and stop it.
import { Signal } from "@preact/signals";
import type { Watch } from "./batches.ts";

export interface Transfer {
  doing: string;
  /** From 0 to 1, or undefined while there is no telling. */
  done?: number;
  stop(): void;
}

/** The import or export that is under way. */
export const transfer = new Signal<Transfer | null>(null);

/** Shows a job's progress. Once the player has stopped it, `watch` throws. */
export async function asTransfer<Result>(
  doing: string,
  job: (watch: Watch, stopped: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const life = new AbortController();
  const stop = (): void => life.abort(new DOMException("Stopped.", "AbortError"));
  const watch: Watch = (part) => {
    life.signal.throwIfAborted();
    const done = Math.floor(100 * part) / 100;
    if (done !== transfer.value?.done) transfer.value = { doing, done, stop };
  };
  transfer.value = { doing, stop };
  return job(watch, life.signal).finally(() => {
    transfer.value = null;
  });
}
