// A drawing of each evolved weapon.
import type { ComponentChildren } from "preact";
import { memo } from "../../../web/widgets/memo.ts";
import type { Evolution } from "./messages.gen.ts";
import { Sticker, Tint } from "./sticker.tsx";

const bat = (at: string) => (
  <g transform={at}>
    <path
      d="M-6-3Q-12-14-28-10-23-4-25 4-18 0-15 8-10 4-4 10H4Q10 4 15 8 18 0 25 4 23-4 28-10 12-14 6-3Z"
      fill="#9352f2"
    />
    <path d="M-7-14-2-8H2L7-14Q11 2 5 10 0 14-5 10-11 2-7-14Z" fill="#cf94ff" />
    <Tint d="M-6-3-1 0-4 2ZM6-3 1 0 4 2Z" fill="#d0163c" />
  </g>
);

const bolster = (at: string) => (
  <g transform={at}>
    <path d="M-15 0-22-6V6ZM15 0 22-6V6Z" fill="#ffd83d" />
    <rect x="-17" y="-8" width="34" height="16" rx="7" fill="#fffaf0" />
    <Tint d="M-10-7h6V7h-6ZM4-7h6V7H4Z" fill="#ff6fae" />
  </g>
);

const puff = (x: number, y: number, r: number) => <circle cx={x} cy={y} r={r} fill="#fff6d6" />;

const ART: Record<Evolution, ComponentChildren> = {
  fire_twister: (
    <>
      <path
        d="M12 17Q9 9 16 4 17 10 23 11 25 4 33 2 32 9 39 11 43 9 46 4 53 10 51 17Z"
        fill="#ffe566"
      />
      <path d="M24 46H42Q38 56 25 61 30 54 24 46Z" fill="#f5424f" />
      <path d="M19 35H49Q49 47 34 49 20 48 19 35Z" fill="#ff6a33" />
      <path d="M11 25H52Q53 37 33 39 13 38 11 25Z" fill="#ff9126" />
      <path d="M5 14Q32 20 59 13 59 27 32 29 6 28 5 14Z" fill="#ffbb2e" />
      <Tint d="M11 19Q22 22 36 22 21 27 11 19ZM18 31Q26 33 36 33 25 37 18 31Z" />
    </>
  ),
  glacier: (
    <>
      <path d="M14 56 3 26 17 31 28 56ZM50 56 61 21 46 29 36 56Z" fill="#62ccff" />
      <path d="M24 57 19 20 32 3 45 20 40 57Z" fill="#e3f8ff" />
      <Tint d="M32 5 44 20 39 56H32Z" fill="#9adfff" />
      <Tint d="M5 28 16 32 24 52ZM59 24 47 30 41 50Z" />
      <path d="M5 60Q6 50 17 52 24 46 32 52 41 47 47 52 58 50 59 60Z" fill="#fff" />
    </>
  ),
  thunderstorm: (
    <>
      <path
        d="M14 34Q2 33 3 23 4 15 13 15 16 3 29 4 38 4 42 11 54 8 56 19 63 23 60 30 58 34 50 34Z"
        fill="#8a90e0"
      />
      <Tint d="M17 16Q20 7 30 8 23 10 21 18Z" />
      <path d="M12 38H19L16 45H20L9 57 11 48H7ZM51 38H58L54 44H58L48 55 50 47H46Z" fill="#c9f4ff" />
      <path d="M29 21H43L36 35H45L24 62 29 43H21Z" fill="#ffe14d" />
    </>
  ),
  moon_cleaver: (
    <>
      <path d="M19 4A29 29 0 1 1 8 52 25 25 0 0 0 19 4Z" fill="#fff6c9" />
      <Tint d="M26 6A27 27 0 1 1 14 55 29 29 0 0 0 26 6Z" fill="#ffd23d" />
      <path d="M13 16 16 25 25 28 16 31 13 40 10 31 2 28 10 25Z" fill="#c9f4ff" />
    </>
  ),
  bolster_ring: (
    <>
      <path d="M32 6a26 26 0 1 0 .1 0ZM32 12a20 20 0 1 1-.1 0Z" fill="#cf94ff" />
      <circle cx="32" cy="32" r="8" fill="#ffd83d" />
      {bolster("translate(22 14) rotate(-28) scale(.95)")}
      {bolster("translate(42 50) rotate(-28) scale(.95)")}
    </>
  ),
  bat_swarm: (
    <>
      {bat("translate(17 13) rotate(-14) scale(.52)")}
      {bat("translate(48 16) rotate(16) scale(.48)")}
      {bat("translate(32 44) scale(1.08)")}
    </>
  ),
  meteors: (
    <>
      <path d="M10 29 36 5 35 15 60 3 50 27 59 26 36 54Z" fill="#ff6a33" />
      <Tint d="M18 29 34 18 33 23 51 12 42 31 47 31 34 46Z" fill="#ffd83d" />
      {puff(16, 34, 9)}
      {puff(30, 35, 9)}
      {puff(32, 50, 8)}
      {puff(11, 47, 7)}
      <path d="M14 51Q23 44 27 52 25 61 15 61Z" fill="#d98a48" />
      {puff(22, 44, 8)}
    </>
  ),
  lullaby: (
    <>
      <path d="M21 13 57 4V44H51V19L27 25V51H21Z" fill="#ffa6d6" />
      <ellipse cx="16" cy="51" rx="11" ry="9" fill="#ff6fae" />
      <ellipse cx="46" cy="45" rx="11" ry="9" fill="#ff6fae" />
      <Tint d="M9 50Q11 44 18 45 13 47 12 52ZM39 44Q41 38 48 39 43 41 42 46Z" />
      <path d="M9 31Q0 24 3 19 6 16 9 20 12 16 15 19 18 24 9 31Z" fill="#62ccff" />
    </>
  ),
  bombardment: (
    <>
      <path d="M6 61 2 45 14 50 18 40H46L50 50 62 45 58 61Z" fill="#ff6a33" />
      <Tint d="M15 60 13 54 22 55 32 44 42 55 51 54 49 60Z" fill="#ffe566" />
      <path d="M17 4h4l2 9h-4ZM30 2h4l1 9h-4ZM43 2h4v9h-4Z" fill="#c9f4ff" />
      <g transform="translate(32 33) rotate(-12)">
        <path
          d="M-23-16Q-17-17-13-13 0-17 13-13 17-17 23-16 24-11 20-7 23 0 20 7 24 11 23 16 17 17 13 13 0 17-13 13-17 17-23 16-24 11-20 7-23 0-20-7-24-11-23-16Z"
          fill="#62ccff"
        />
        <Tint d="M-6-8H7V-4L-1 4H7V8H-7V4L1-4H-6Z" fill="#fffaf0" />
      </g>
    </>
  ),
};

export const WeaponIcon = memo(({ weapon }: { weapon: Evolution }) => (
  <Sticker>{ART[weapon]}</Sticker>
));
