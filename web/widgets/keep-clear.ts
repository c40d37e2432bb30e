// Finds a height at which something that floats over a screen hides none of its controls.
const STEP = 8;

function overlap(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));
}

/** Hiding words is bad too, but far less so. */
const WEIGHTS = [
  { parts: "button, a, input, textarea, .offer", weight: 1 },
  { parts: "h1, h2, p, small, [role=img]", weight: 0.02 },
];

/** Moves it down no further than it must, or else to where it hides the least. */
export function keepClearOfControls(floating: HTMLElement): void {
  floating.style.translate = "";
  const { left, right, top, bottom } = floating.getBoundingClientRect();
  const others = WEIGHTS.flatMap(({ parts, weight }) =>
    [...document.querySelectorAll(parts)]
      .filter((part) => !floating.contains(part) && !part.closest("[inert]"))
      .map((part) => ({ box: part.getBoundingClientRect(), weight })),
  ).filter(({ box }) => box.width * box.height > 1);
  const hiddenAt = (drop: number): number =>
    others.reduce((shares, { box, weight }) => {
      const wide = overlap(left, right, box.left, box.right);
      const high = overlap(top + drop, bottom + drop, box.top, box.bottom);
      // Even a sliver of a control counts for more than any words.
      return wide * high > 0
        ? shares + weight * (0.2 + (wide * high) / (box.width * box.height))
        : shares;
    }, 0);
  let best = 0;
  for (let drop = STEP; bottom + drop < innerHeight; drop += STEP) {
    if (hiddenAt(drop) < hiddenAt(best)) best = drop;
  }
  floating.style.translate = `0 ${best}px`;
}
