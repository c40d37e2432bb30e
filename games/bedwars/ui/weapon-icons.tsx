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

const bolster = (angle: number) => (
  <g transform={`rotate(${angle} 32 33)`}>
    <path d="M17 13 11 8V19ZM47 13 53 8V19Z" fill="#ffd83d" />
    <rect x="16" y="5" width="32" height="16" rx="7" fill="#fffaf0" />
    <Tint d="M23 6h5v14h-5ZM36 6h5v14h-5Z" fill="#ff6fae" />
  </g>
);

const pillow = (at: string) => (
  <g transform={at}>
    <path d="M-8-10-6-26-1-16 3-31 8-10Z" fill="#ffae1c" />
    <path d="M-13-11Q0-14 13-11 10 0 13 10 0 13-13 10-10 0-13-11Z" fill="#fffaf0" />
    <Tint d="M-11-3H11V3H-11Z" fill="#49b4ff" />
  </g>
);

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
      {bolster(0)}
      {bolster(120)}
      {bolster(240)}
      <circle cx="32" cy="33" r="6" fill="#ffd83d" />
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
      <path
        d="M13 32Q15 22 25 26 35 23 37 33 46 38 39 47 40 58 29 57 21 64 14 56 3 55 6 44 2 35 13 32Z"
        fill="#fffaf0"
      />
      <Tint d="M18 40Q24 34 29 41 31 48 23 49 16 48 18 40Z" fill="#ffbb2e" />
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
      <path d="M6 61 2 47 13 51 15 39 24 47 33 38 39 48 50 42 50 52 62 50 56 61Z" fill="#ff6a33" />
      <Tint d="M15 60 14 54 22 55 31 47 37 54 45 52 46 60Z" fill="#ffe566" />
      {pillow("translate(49 21) rotate(20) scale(.62)")}
      {pillow("translate(23 32) rotate(14) scale(.98)")}
    </>
  ),
};

export const WeaponIcon = memo(({ weapon }: { weapon: Evolution }) => (
  <Sticker>{ART[weapon]}</Sticker>
));
