// Mr. Dude's pictures: coloured parts on a 64 by 64 sheet, with one ink outline round them all.
import { memo } from "../../../../web/widgets/memo.ts";

/** A filled outline or, with a width, a line. */
export type Part = readonly [colour: string, path: string, width?: number];
/** Parts are painted in the order that they are named. */
export type Drawing = Readonly<Record<string, Part>>;

export const INK = "#2a1158";
export const WHITE = "#fffaf4";
export const STEEL = "#bcc8e2";
export const IRON = "#6d7399";
export const CHARCOAL = "#453a72";
export const RED = "#ff3d58";
export const PINK = "#ff6fb5";
export const ORANGE = "#ff8524";
export const GOLD = "#ffb81f";
export const YELLOW = "#ffe14a";
export const LIME = "#9be53f";
export const GREEN = "#35cf62";
export const CYAN = "#45dcff";
export const BLUE = "#3388ff";
export const VIOLET = "#8f55f5";
export const LILAC = "#cdb4ff";
export const BROWN = "#8a5238";
export const TAN = "#dc9a6c";
export const PEACH = "#ffc49a";
export const SHADE = "#2a115830";

export function oval(x: number, y: number, wide: number, high = wide): string {
  return `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`;
}

export function box(x: number, y: number, wide: number, high: number, round = 3): string {
  const [across, down] = [wide - 2 * round, high - 2 * round];
  const bend = (dx: number, dy: number): string =>
    `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  return `M${x + round} ${y}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}`;
}

const OUTLINE = 6;

/** For use inside another picture. */
export function Parts({ of }: { of: Drawing }) {
  const parts = Object.entries(of);
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {parts.map(([name, [, path, width]]) => (
        <path
          key={name}
          d={path}
          fill={width ? "none" : INK}
          stroke={INK}
          stroke-width={OUTLINE + (width ?? 0)}
        />
      ))}
      {parts.map(([name, [colour, path, width]]) => (
        <path
          key={`${name} colour`}
          d={path}
          fill={width ? "none" : colour}
          stroke={width ? colour : "none"}
          stroke-width={width}
        />
      ))}
    </g>
  );
}

export const Sticker = memo(({ of }: { of: Drawing }) => (
  <svg class="icon" viewBox="0 0 64 64" aria-hidden="true">
    <Parts of={of} />
  </svg>
));
