// Brings an open game its data files, and holds the failure that the player must hear of.
import { Signal } from "@preact/signals";
import type { DataFiles } from "../engine/data-files.ts";
import type { Machine } from "../engine/machine.ts";
import { messageOf } from "../errors.ts";

export class DataLoader {
  readonly failure = new Signal<string | null>(null);
  /** Each wakes a `need` whose download has failed. */
  private readonly stuck = new Set<() => void>();

  constructor(
    private readonly files: DataFiles,
    private readonly machine: Machine,
  ) {}

  /** For a file that is likely to be needed. A failure is left for `need` to find. */
  ahead(name: string): void {
    this.files.give(this.machine, name).catch(() => {});
  }

  /** Resolves to the file once the module has it, after any retries, or to null on `signal`. */
  async need(name: string, signal: AbortSignal): Promise<Uint8Array | null> {
    while (!signal.aborted) {
      try {
        const bytes = await this.files.give(this.machine, name);
        return signal.aborted ? null : bytes;
      } catch (error) {
        if (!signal.aborted) await this.untilRetry(messageOf(error), signal);
      }
    }
    return null;
  }

  retry(): void {
    for (const wake of this.stuck) wake();
  }

  /** The downloads go on waiting, for a connection or for their `signal`. */
  dismiss(): void {
    this.failure.value = null;
  }

  private untilRetry(message: string, signal: AbortSignal): Promise<void> {
    const waiting = new AbortController();
    return new Promise((resolve) => {
      const wake = (): void => {
        waiting.abort();
        this.stuck.delete(wake);
        if (this.stuck.size === 0) this.failure.value = null;
        resolve();
      };
      signal.addEventListener("abort", wake, { signal: waiting.signal });
      addEventListener("online", wake, { signal: waiting.signal });
      this.stuck.add(wake);
      this.failure.value = message;
    });
  }
}
