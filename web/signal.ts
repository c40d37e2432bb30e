// A value that components and plain code can both watch.
import { useLayoutEffect, useState } from "preact/hooks";

export class Signal<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (Object.is(value, this.current)) return;
    this.current = value;
    for (const watcher of [...this.watchers]) watcher(value);
  }

  /** Calls `watcher` on every change, until the returned function is called or `until` aborts. */
  watch(watcher: (value: T) => void, until?: AbortSignal): () => void {
    const stop = (): void => void this.watchers.delete(watcher);
    this.watchers.add(watcher);
    until?.addEventListener("abort", stop, { once: true });
    return stop;
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [, redraw] = useState(0);
  useLayoutEffect(() => signal.watch(() => redraw((count) => count + 1)), [signal]);
  return signal.value;
}
