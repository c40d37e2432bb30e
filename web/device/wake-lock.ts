/** Keeps the screen on while it is wanted. Plain http and older browsers have no such lock. */
export class WakeLock {
  private request: Promise<WakeLockSentinel | null> | null = null;

  want(wanted: boolean): void {
    if (wanted) {
      this.request ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
      return;
    }
    this.request?.then((lock) => lock?.release()).catch(() => {});
    this.request = null;
  }
}
