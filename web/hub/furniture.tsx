// What stands and hangs in the arcade besides the games.
import pad from "@phosphor-icons/core/regular/game-controller.svg?raw";
import lightning from "@phosphor-icons/core/regular/lightning.svg?raw";
import planet from "@phosphor-icons/core/regular/planet.svg?raw";
import star from "@phosphor-icons/core/regular/shooting-star.svg?raw";
import { pathsOf } from "../widgets/icon.tsx";

const SIGNS = Object.entries({ pad, lightning, planet, star });

export function NeonSigns() {
  return (
    <div class="hub-neon" aria-hidden="true">
      {SIGNS.map(([name, shape]) => (
        <svg key={name} class={`neon-${name}`} viewBox="0 0 256 256" aria-hidden="true">
          <path d={pathsOf(shape)} />
        </svg>
      ))}
    </div>
  );
}

const GUM_COLOURS = ["#ff5fa8", "#ffd53d", "#4fe0ff", "#7fe63f", "#ff8a3d"];
const GUM_ROWS = [
  { y: 88, from: 36, count: 3 },
  { y: 75, from: 22, count: 5 },
  { y: 62, from: 15, count: 6 },
  { y: 49, from: 22, count: 4 },
];

export function GumballMachine() {
  const balls = GUM_ROWS.flatMap(({ y, from, count }) =>
    Array.from({ length: count }, (_, index) => ({ x: from + 14 * index, y })),
  );
  return (
    <svg class="hub-prop" viewBox="-10 0 120 220" aria-hidden="true">
      <ellipse cx="50" cy="211" rx="48" ry="8" fill="#0c062699" />
      <g stroke="var(--ink)" stroke-width="3" stroke-linejoin="round">
        <path d="M45 140h10v58H45Z" fill="#9aa0d8" />
        <path d="M20 210q4-16 30-16t30 16q-30 6-60 0Z" fill="#d9365c" />
        <circle cx="50" cy="58" r="44" fill="#6a5fc0" />
        {balls.map(({ x, y }, index) => (
          <circle
            key={index}
            cx={x}
            cy={y}
            r="7.5"
            stroke-width="1.5"
            fill={GUM_COLOURS[(index * 3) % 5]}
          />
        ))}
        <path d="M28 20q22-22 44 0Z" fill="#f5425f" />
        <path d="M26 94h48l8 48q0 6-6 6H24q-6 0-6-6Z" fill="#f5425f" />
        <circle cx="50" cy="113" r="10" fill="#ffd53d" />
        <path d="M44 117l12-8M41 147v-10q9-9 18 0v10Z" fill="#2c2458" stroke-linecap="round" />
      </g>
      <path
        d="M17 48q4-14 16-21M30 102l-5 36"
        stroke="#fff8"
        stroke-width="4"
        stroke-linecap="round"
        fill="none"
      />
    </svg>
  );
}

const FROND = "M0 0C-20-30-18-76 0-104 18-76 20-30 0 0Z";
const FRONDS = [
  { angle: -22, size: 1.25, colour: "#14957f" },
  { angle: 20, size: 1.3, colour: "#14957f" },
  { angle: -1, size: 1.42, colour: "#1fb88c" },
  { angle: -42, size: 0.86, colour: "#2fd39a" },
  { angle: 42, size: 0.84, colour: "#2fd39a" },
  { angle: 6, size: 0.8, colour: "#55e8a8" },
];

export function Palm() {
  return (
    <svg class="hub-prop" viewBox="-60 0 120 220" aria-hidden="true">
      <ellipse cy="211" rx="46" ry="8" fill="#0c062699" />
      <g stroke="var(--ink)" stroke-width="2.5" stroke-linejoin="round">
        {FRONDS.map(({ angle, size, colour }) => (
          <g key={angle} transform={`translate(0 160) rotate(${angle}) scale(${size})`}>
            <path d={FROND} fill={colour} />
            <path d="M0-6v-76" stroke="#0b5a5a66" />
          </g>
        ))}
        <path d="M-27 162h54l-6 44q-1 6-7 6h-28q-6 0-7-6Z" fill="#ff8a5c" />
        <path d="M-22 190l9-8 9 8 9-8 9 8 8-7" stroke="#ffe0a8" stroke-width="4" fill="none" />
        <rect x="-33" y="152" width="66" height="16" rx="6" fill="#ffa877" />
      </g>
    </svg>
  );
}
