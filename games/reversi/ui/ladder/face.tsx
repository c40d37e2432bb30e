// The nine opponents' faces: marbles with ears.
import type { ComponentChildren } from "preact";
import { memo } from "../../../../web/widgets/memo.ts";

const INK = "#0b2c4a";

interface Look {
  colour: string;
  /** The left half of what stands behind the head, and of what lies on it. Each is mirrored. */
  behind?: ComponentChildren;
  front: ComponentChildren;
  /** The height and the size of the eyes. */
  eyes?: [y: number, radius: number];
}

const line = (d: string, stroke = INK, width = 1.4) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" />
);
const smile = line("M-4 9Q-2 11 0 11");

const LOOKS: readonly Look[] = [
  {
    colour: "#8fe8d0",
    behind: <path d="M1-14Q-9-17-7-22Q-2-21-1-18Q-2-23 1-24Z" />,
    front: <path d="M.3 3L-5 6L.3 11Z" fill="#ff8a2a" />,
  },
  {
    colour: "#ffa3b8",
    behind: <path d="M-16-6L-18-19L-5-15Z" />,
    front: (
      <>
        <path d="M.3 3H-3A4.5 4.5 0 0 0-3 12H.3Z" fill="#f06d8f" />
        <circle cx="-2.8" cy="7.5" r="1.3" fill={INK} />
      </>
    ),
  },
  {
    colour: "#ff6b4f",
    behind: <path d="M-13-4Q-26-9-22-22L-18-15L-13-22Q-8-13-13-4Z" />,
    front: smile,
  },
  {
    colour: "#e8394a",
    behind: line("M-4-14Q-6-21-11-21", INK, 2),
    front: (
      <g fill={INK}>
        <path d="M.3-16A17 17 0 0 0-12-11Q-6-7 .3-7Z" />
        <circle cx="-11" cy="8" r="2.6" />
        <circle cx="-5" cy="14" r="2" />
        {smile}
      </g>
    ),
  },
  {
    colour: "#b9a2f5",
    behind: <path d="M-17-2L-15-22L-3-15Z" />,
    front: (
      <>
        <path d="M.3 5H-2.5L.3 8Z" fill="#ff7fa8" />
        {line("M0 8Q-1 12-4 10M-9 7L-20 5M-9 10L-19 12", INK, 1.1)}
      </>
    ),
  },
  {
    colour: "#ffb81f",
    behind: (
      <ellipse cx="-15" cy="-14" rx="6" ry="9" transform="rotate(-35 -15 -14)" fill="#cdf1ff" />
    ),
    front: (
      <>
        {line("M0-10Q-6-10-10-9M0 14.5Q-5 14.5-8 13", INK, 3.5)}
        {line("M-3 7Q-2 9 0 9")}
      </>
    ),
  },
  {
    colour: "#4fd07a",
    behind: line("M0 16V21L-2.5 23.5", "#ff4f6b", 1.8),
    front: (
      <>
        <path d="M.3-15L-4-11L.3-7Z" fill="#1c8f55" />
        {line("M-11 7Q-6 12 0 12M-11-6L-3-4")}
        <path d="M-6 11L-4.5 15L-3 11.5Z" fill="#fff" />
      </>
    ),
  },
  {
    colour: "#ff8a2a",
    behind: <path d="M-17-1L-18-23L-3-15Z" />,
    front: (
      <>
        <path d="M.3 18A17 17 0 0 1-16.8 3Q-6 2 .3 10Z" fill="#fff7ec" />
        <circle cy="10" r="2.3" fill={INK} />
        {line("M-11-7L-4-5")}
      </>
    ),
  },
  {
    colour: "#8e7ad9",
    behind: <path d="M-16-4L-19-20L-4-15Z" />,
    front: (
      <>
        <circle cx="-7" cy="-1" r="8" fill="#ffe9a8" />
        <path d="M.3 3L-3 6L.3 13Z" fill="#ffb81f" />
      </>
    ),
    eyes: [-1, 5.5],
  },
];

export const Face = memo(({ rung }: { rung: number }) => {
  const look = LOOKS[rung - 1];
  if (!look) return null;
  const [y, radius] = look.eyes ?? [0, 4];
  const mirrored = (half: ComponentChildren) => (
    <>
      {half}
      <g transform="scale(-1 1)">{half}</g>
    </>
  );
  return (
    <svg class="rv-face own-colours" viewBox="-24 -24 48 48" fill={look.colour} aria-hidden="true">
      {mirrored(look.behind)}
      <circle cy="1" r="17" />
      <path d="M17 1A17 17 0 0 1-14 10.6A18 18 0 0 0 15-7Z" fill="#0b2c4a30" />
      {mirrored(look.front)}
      {mirrored(
        <>
          <circle cx="-6.5" cy={y} r={radius} fill="#fff" />
          <circle cx="-6" cy={y + 0.3} r={radius * 0.6} fill={INK} />
        </>,
      )}
      <ellipse cx="-7" cy="-11" rx="4" ry="2" transform="rotate(-28 -7 -11)" fill="#fffa" />
    </svg>
  );
});
