/**
 * Waits until no other tab holds this lock, and gives the function that lets it go. Plain http has
 * no locks, and a sandboxed frame is refused them; tabs there merge as two devices do.
 */
export function takeLock(name: string): Promise<() => void> {
  return new Promise((granted) => {
    const hold = (): Promise<void> => new Promise((release) => granted(release));
    const asked = navigator.locks?.request(name, hold) ?? Promise.reject();
    asked.catch(() => granted(() => {}));
  });
}
