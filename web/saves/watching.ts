// Runs an import or an export where the player can see it and stop it.
import type { Watch } from "./batches.ts";
import { transfer } from "./transfer.ts";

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
    if (done !== transfer.value?.done) transfer.set({ doing, done, stop });
  };
  transfer.set({ doing, stop });
  return job(watch, life.signal).finally(() => transfer.set(null));
}
