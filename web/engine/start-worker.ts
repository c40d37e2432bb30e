export function startWorker(url: string): Worker {
  try {
    return new Worker(url, { type: "module" });
  } catch {
    // A sandboxed frame has no origin, so none of the site's scripts counts as its own.
    const script = `importScripts(${JSON.stringify(new URL(url, location.href))})`;
    const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(blob);
    URL.revokeObjectURL(blob);
    return worker;
  }
}
