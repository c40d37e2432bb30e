// Small inked pictures, 48 units square with the origin in the middle.
import { classes } from "../../../../web/widgets/button.tsx";
import { memo } from "../../../../web/widgets/memo.ts";

interface Part {
  fill: string;
  path: string;
  mirrored: boolean;
}

export type Drawing = readonly Part[];

export const PAINT = {
  ink: "#24130f",
  bone: "#f6ecd2",
  silver: "#dbe5f2",
  iron: "#8590a5",
  gold: "#ffc63a",
  wood: "#c78a4a",
  hide: "#8f5530",
  red: "#e8353c",
  fire: "#ff8a24",
  green: "#5fe05a",
  blue: "#3d9bff",
  frost: "#b5f2ff",
  purple: "#9a55d8",
};

export const one = (fill: string, path: string): Part => ({ fill, path, mirrored: false });

/** The right half of a symmetrical part. It is drawn in shade, which gives the whole a ridge. */
export const both = (fill: string, path: string): Part => ({ fill, path, mirrored: true });

/** A `slanted` picture lies along the diagonal, and so may be 60 units long. */
export const Picture = memo(({ of, slanted }: { of: Drawing; slanted?: boolean }) => (
  <svg
    class={classes("icon gl-picture", slanted && "slanted")}
    viewBox="-24 -24 48 48"
    aria-hidden="true"
  >
    {of.map(({ fill, path, mirrored }) => (
      <g key={path} fill={fill}>
        <path d={path} />
        {mirrored && <path d={path} transform="matrix(-1 0 0 1 .2 0)" />}
        {mirrored && <path d={path} fill="#3103" stroke="none" />}
      </g>
    ))}
  </svg>
));
