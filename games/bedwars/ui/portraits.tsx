// A drawing of each hero.
import type { ComponentChildren } from "preact";
import { memo } from "../../../web/widgets/memo.ts";
import type { HeroKind } from "./messages.gen.ts";
import { Sticker, Tint } from "./sticker.tsx";

const SKIN = "#ffd83d";

interface Costume {
  /** What he holds, behind him, and where his hand is on it. */
  weapon: ComponentChildren;
  hand: [number, number];
  scarf: string;
  hat: ComponentChildren;
}

const blade = (at: string) => (
  <g transform={at}>
    <path d="M-5 0V-36L0-45 5-36V0Z" fill="#f2f7ff" />
    <Tint d="M0-43 4-36V0H0Z" fill="#b4c6ee" />
    <path d="M-2 3H2V14H-2Z" fill="#a8602f" />
    <rect x="-8" y="-1" width="16" height="4.5" rx="2" fill="#ffae1c" />
  </g>
);

const COSTUMES: Record<HeroKind, Costume> = {
  swordsman: {
    weapon: blade("translate(51 46) rotate(7)"),
    hand: [50, 54],
    scarf: "#ff8a1f",
    hat: <path d="M11 24 3 20 5 27 2 33 11 29Q27 22 43 27L41 20Q27 15 13 21Z" fill="#2f8bf2" />,
  },
  archer: {
    weapon: (
      <>
        <path d="M48 9V60" fill="none" />
        <path d="M46 6Q76 34 46 62L47 57Q65 34 47 11Z" fill="#d98a48" />
      </>
    ),
    hand: [57, 37],
    scarf: "#1fb57a",
    hat: (
      <>
        <path d="M19 16Q6 14 5 2 17 3 22 14Z" fill="#62ccff" />
        <path d="M11 22Q14 6 28 7 36 10 41 19Z" fill="#ffb62e" />
        <path d="M7 27 10 18Q28 21 47 19 36 27 7 27Z" fill="#f58a14" />
      </>
    ),
  },
  spinner: {
    weapon: (
      <>
        {blade("translate(50 48) rotate(18) scale(.74)")}
        {blade("translate(10 52) rotate(-10) scale(.68)")}
      </>
    ),
    hand: [48, 54],
    scarf: "#2f8bf2",
    hat: (
      <>
        <path d="M31 13Q33 1 21 2 14 3 11 8 7 12 2 10 7 19 16 14 21 10 23 14Z" fill="#ffa21f" />
        <rect x="21" y="12" width="12" height="5" rx="2.5" fill="#2f8bf2" />
      </>
    ),
  },
  commander: {
    weapon: (
      <>
        <path d="M48 4H51V62H48Z" fill="#d98a48" />
        <path d="M51 7H62V33L56.5 28 51 33Z" fill="#2f8bf2" />
        <circle cx="49.5" cy="5" r="2.5" fill={SKIN} />
      </>
    ),
    hand: [49, 50],
    scarf: "#2f8bf2",
    hat: (
      <>
        <path d="M4 25Q12 20 15 12 27 0 39 12 42 20 49 25 27 20 4 25Z" fill="#ffa21f" />
        <circle cx="27" cy="14" r="4" fill="#2f8bf2" />
        <circle cx="27" cy="14" r="1.8" fill="#fffaf0" stroke="none" />
        <path
          d="M29 36Q23 33 21 38L17 36Q20 44 29 39 38 44 41 36L37 38Q35 33 29 36Z"
          fill="#8a5230"
        />
      </>
    ),
  },
};

export const Portrait = memo(({ hero }: { hero: HeroKind }) => {
  const { weapon, hand, scarf, hat } = COSTUMES[hero];
  return (
    <Sticker>
      {weapon}
      <path d={`M33 50L${hand[0]} ${hand[1] - 2}v5L33 57Z`} fill="#ffbb2e" />
      <path d="M14 62Q15 46 27 46T39 62Z" fill="#ffbb2e" />
      <path d="M17 44H37L38 50Q30 53 24 52L20 59 15 56 18 50Z" fill={scarf} />
      <circle cx="27" cy="31" r="16" fill={SKIN} />
      <Tint d="M12.5 35A15 15 0 0 0 41 37 19 19 0 0 1 12.5 35Z" fill="#ffae1c" />
      <Tint d="M22 31a2 3 0 1 1 0 .1ZM32 31a2 3 0 1 1 0 .1Z" fill="var(--ink)" />
      <path d="M25 38q4 3 8-.5" fill="none" />
      {hat}
      <circle cx={hand[0]} cy={hand[1]} r="4" fill={SKIN} />
    </Sticker>
  );
});
