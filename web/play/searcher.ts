// Has a game's slow questions answered in a worker, so that the picture never waits for them.

import type { Guard, Machine } from "../engine/machine.ts";
import { startWorker } from "../engine/start-worker.ts";
import type { SearchRequest } from "./search-worker.ts";
import workerUrl from "./search-worker.ts?worker&url";

export class Searcher {
  private worker: Worker | null = null;
  /** Where a worker cannot run, the page's own module answers. */
  private workerFailed = false;
  private open: { question: string; settled: Promise<void>; settle(): void } | null = null;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly machine: Machine,
    private readonly guarded: Guard,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.cancel());
  }

  /**
   * Sends off the question that the game now has, and cancels one that it no longer has.
   * The promise settles when that question is answered or cancelled.
   */
  follow(): Promise<void> | null {
    const question = this.machine.asking ? this.machine.call("question") : null;
    if (this.open && this.open.question !== question) this.cancel();
    if (question === null || this.open) return this.open?.settled ?? null;
    let settle = (): void => {};
    const settled = new Promise<void>((resolve) => {
      settle = resolve;
    });
    this.open = { question, settled, settle };
    if (this.workerFailed) this.answer();
    else this.send({ question });
    return settled;
  }

  private send(request: SearchRequest): void {
    if (!this.worker) {
      this.worker = startWorker(workerUrl);
      this.worker.onmessage = ({ data }: MessageEvent<string>) => this.answer(data);
      this.worker.onerror = this.worker.onmessageerror = () => {
        this.workerFailed = true;
        this.answer();
      };
      this.send({ module: this.module });
    }
    this.worker.postMessage(request);
  }

  private answer(worked?: string): void {
    if (!this.open) return;
    const { question, settle } = this.open;
    this.open = null;
    this.guarded(() => {
      const answer = worked ?? this.machine.call("search", { question });
      this.machine.call("tell", { question, answer });
    });
    settle();
  }

  /** A search cannot be interrupted, so its worker is ended. */
  private cancel(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    this.open?.settle();
    this.open = null;
  }
}
