import type { ReadonlySignal } from "@preact/signals";

/** Calls `watcher` on every change, until the returned function is called or `until` aborts. */
export function watch<T>(
  signal: ReadonlySignal<T>,
  watcher: (value: T) => void,
  until?: AbortSignal,
): () => void {
  let subscribed = false;
  const stop = signal.subscribe((value) => subscribed && watcher(value));
  subscribed = true;
  until?.addEventListener("abort", stop, { once: true });
  return stop;
}
