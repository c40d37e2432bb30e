// Has a game's slow questions answered in a worker, so that the picture never waits for them.

import type { Guard, Machine } from "../engine/machine.ts";
import { startWorker } from "../engine/start-worker.ts";
import type { DataLoader } from "./data-loader.ts";
import { type SearchReply, searchIn } from "./search-reply.ts";
import type { Asked, SearchRequest } from "./search-worker.ts";
import workerUrl from "./search-worker.ts?worker&url";

export class Searcher {
  private worker: Worker | null = null;
  /** Where a worker cannot run, the page's own module answers. */
  private workerFailed = false;
  private open: { question: string; settled: Promise<void>; asking: AbortController } | null = null;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly machine: Machine,
    private readonly data: DataLoader,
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
    const asking = new AbortController();
    const settled = new Promise<void>((resolve) => {
      asking.signal.addEventListener("abort", () => resolve());
    });
    this.open = { question, settled, asking };
    this.ask();
    return settled;
  }

  private ask(file?: Asked["file"]): void {
    if (!this.open) return;
    const { question } = this.open;
    if (!this.workerFailed) {
      this.send({ question, file });
      return;
    }
    let reply: SearchReply | undefined;
    this.guarded(() => {
      reply = searchIn(this.machine, question);
    });
    if (reply) this.take(reply);
    else this.close();
  }

  private send(request: SearchRequest): void {
    if (!this.worker) {
      this.worker = startWorker(workerUrl);
      this.worker.onmessage = ({ data }: MessageEvent<SearchReply>) => this.take(data);
      this.worker.onerror = this.worker.onmessageerror = () => {
        this.workerFailed = true;
        this.ask();
      };
      this.send({ module: this.module });
    }
    this.worker.postMessage(request);
  }

  private take(reply: SearchReply): void {
    if (!this.open) return;
    const { question, asking } = this.open;
    if ("lacks" in reply) {
      const name = reply.lacks;
      void this.data.need(name, asking.signal).then((bytes) => bytes && this.ask({ name, bytes }));
      return;
    }
    this.close();
    this.guarded(() => this.machine.call("tell", { question, answer: reply.answer }));
  }

  private close(): void {
    this.open?.asking.abort();
    this.open = null;
  }

  /** A search cannot be interrupted, so its worker is ended. */
  private cancel(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    this.close();
  }
}
