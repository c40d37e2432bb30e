// Finds a height at which something that floats over a screen hides none of its controls.
const STEP = 8;

function overlap(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));
}

/** Moves it down no further than it must, or else to where it hides the least of them. */
export function keepClearOfControls(floating: HTMLElement): void {
  floating.style.translate = "";
  const { left, right, top, bottom } = floating.getBoundingClientRect();
  const controls = [...document.querySelectorAll("button, a, input, textarea")]
    .filter((control) => !floating.contains(control) && !control.closest("[inert]"))
    .map((control) => control.getBoundingClientRect())
    .filter(({ width, height }) => width * height > 0);
  const hiddenAt = (drop: number): number =>
    controls.reduce((shares, box) => {
      const wide = overlap(left, right, box.left, box.right);
      const high = overlap(top + drop, bottom + drop, box.top, box.bottom);
      return shares + (wide * high) / (box.width * box.height);
    }, 0);
  let best = 0;
  for (let drop = STEP; bottom + drop < innerHeight; drop += STEP) {
    if (hiddenAt(drop) < hiddenAt(best)) best = drop;
  }
  floating.style.translate = `0 ${best}px`;
}
