// Keeps the plates over a row of fighters apart.

export interface Span {
  centre: number;
  width: number;
}

/** The centres of `spans`, given left to right, moved as little as lets them fit in `left`..`right`. */
export function spread(spans: readonly Span[], left: number, right: number): number[] {
  const pushed = (row: readonly Span[], edge: number, way: number): Span[] =>
    row.map(({ centre, width }) => {
      const clear = way * Math.max(way * centre, way * edge + width / 2);
      edge = clear + (way * width) / 2;
      return { centre: clear, width };
    });
  const rightward = (row: readonly Span[]) => pushed(row, left, 1);
  const leftward = (row: readonly Span[]) => pushed([...row].reverse(), right, -1).reverse();
  // Each order of pushing fits, and so does their mean, which favours neither side.
  const other = rightward(leftward(spans));
  return leftward(rightward(spans)).map(
    ({ centre }, at) => (centre + (other[at]?.centre ?? 0)) / 2,
  );
}
