// Tells the style sheets what is on show. A `:has()` on the page's own elements would do so too,
// but has the browser restyle every button whenever a HUD gains or loses an element.
import { useLayoutEffect } from "preact/hooks";

const holders = new Map<string, number>();

function hold(name: string, change: number): void {
  const count = (holders.get(name) ?? 0) + change;
  holders.set(name, count);
  document.documentElement.classList.toggle(`has-${name}`, count > 0);
}

/** The root has the class `has-NAME` while any component that asks for it is mounted. */
export function usePageFlag(name: string | false): void {
  useLayoutEffect(() => {
    if (!name) return;
    hold(name, 1);
    return () => hold(name, -1);
  }, [name]);
}

/** The root has the class `has-typing` while a field that takes text has the focus. */
export function followTyping(): void {
  let next = 0;
  const follow = (): void => {
    const typing = document.activeElement?.matches('textarea, input:not([type="range"])') ?? false;
    document.documentElement.classList.toggle("has-typing", typing);
    cancelAnimationFrame(next);
    // A field that is removed loses the focus with no event.
    if (typing) next = requestAnimationFrame(follow);
  };
  addEventListener("focusin", follow);
}
