/** Calls `onFrame` with the seconds since the last frame, at the screen's rate, until aborted. */
export function runFrames(onFrame: (seconds: number) => void, signal: AbortSignal): void {
  let last: number | undefined;
  const frame = (now: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const seconds = Math.max(0, now - (last ?? now)) / 1000;
    last = now;
    onFrame(seconds);
  };
  requestAnimationFrame(frame);
}
