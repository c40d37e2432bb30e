// Long work on a save, cut into pieces between which the page draws and takes input.
import type { Entry } from "./entry.ts";

/** About 20 ms of a module's reading. */
const BATCH_BYTES = 128_000;

/** Told how much of a job is done, from 0 to 1. It may throw to stop the job. */
export type Watch = (done: number) => void;

/** A timer would wait a second in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export const lengthOf = (entry: Entry): number => JSON.stringify(entry).length;

/** The entries from `start` that make one piece of work: at least one, if there is any. */
export function batchAt(entries: readonly Entry[], start: number, weigh = lengthOf): Entry[] {
  const batch: Entry[] = [];
  for (let bytes = 0; ; ) {
    const entry = entries[start + batch.length];
    bytes += entry ? weigh(entry) : 0;
    if (!entry || (bytes > BATCH_BYTES && batch.length > 0)) return batch;
    batch.push(entry);
  }
}

/** Entries that make one batch are done in this task. `job` is told how many came before. */
export async function inBatches(
  entries: readonly Entry[],
  job: (batch: Entry[], start: number) => unknown,
  weigh = lengthOf,
): Promise<void> {
  for (let start = 0; start < entries.length; ) {
    if (start > 0) await nextTask();
    const batch = batchAt(entries, start, weigh);
    await job(batch, start);
    start += batch.length;
  }
}
