// A mode's emblem: its fighters as small heads, in their teams' colours.
import type { Mode } from "../messages.gen.ts";

const TEAM_COLOURS = [
  "#ffc93c",
  "#ff7d58",
  "#8fd0ff",
  "#a5e887",
  "#dcb0ff",
  "#ffb3cf",
  "#fff8e6",
  "#6fe3d0",
];

/** Rows of heads. A digit is a head's team; between teams stands `x`, and `!` is a scroll. */
const ROWS: Record<Exclude<Mode, "ladder">, readonly string[]> = {
  duel: ["0x1"],
  team: ["00x11"],
  survival: ["0x11"],
  ffa: ["0123"],
  chaos: ["4567", "0123"],
  mission: ["0!1"],
};

function Mark({ sign }: { sign: string }) {
  if (sign === "x") return <path d="M6 7l8 8m0-8-8 8" stroke="#fff8e6" stroke-width="3" />;
  if (sign === "!") return <path d="M4 3h12v16H4zM8 8h4m-4 3h4m-4 3h4" fill="#fff8e6" />;
  return (
    <path
      d="M3 8 3 1l5 3h4l5-3v7c5 14-19 14-14 0zM7 10v2m6-2v2"
      fill={TEAM_COLOURS[Number(sign)]}
    />
  );
}

function Mountain() {
  return (
    <svg viewBox="0 0 56 48" aria-hidden="true">
      <path d="M2 46 30 10l24 36z" fill="#8a52c0" />
      <path d="M21.4 21 30 10l7.3 11-4 3-3.5-3.5L26 24z" fill="#fff8e6" />
      <path d="M30 10V1l9 3-9 3" fill="#ff7d58" />
      <path d="M24 46l17-7-13-5 7-6" fill="none" stroke="#ffe680" stroke-dasharray="2 3" />
      <g transform="translate(3 28)">
        <Mark sign="0" />
      </g>
    </svg>
  );
}

export function Formation({ mode }: { mode: Mode }) {
  if (mode === "ladder") return <Mountain />;
  const rows = ROWS[mode];
  return (
    <svg viewBox={`-50 -1 100 ${12 + rows.length * 10}`} aria-hidden="true">
      {rows.flatMap((row, depth) =>
        [...row].map((sign, at) => (
          <g
            key={`${depth}${at}`}
            transform={`translate(${(at - row.length / 2) * 19 + (rows.length - 1) * (depth * 8 - 4)} ${depth * 10})`}
          >
            <Mark sign={sign} />
          </g>
        )),
      )}
    </svg>
  );
}
