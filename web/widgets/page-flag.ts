// Tells the style sheets what is on show. A `:has()` on the page's own elements would do so too,
// but has the browser restyle every button whenever a HUD gains or loses an element.
import { useLayoutEffect, useMemo } from "preact/hooks";

const holders = new Map<string, number>();

function hold(name: string | false, change: number): void {
  if (!name) return;
  const count = (holders.get(name) ?? 0) + change;
  holders.set(name, count);
  document.documentElement.classList.toggle(`has-${name}`, count > 0);
}

/** The root has the class `has-NAME` while any component that asks for it is mounted. */
export function usePageFlag(name: string | false): void {
  // Not in an effect, which would come after those of the children, who may measure the page.
  useMemo(() => hold(name, 1), [name]);
  useLayoutEffect(() => () => hold(name, -1), [name]);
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
