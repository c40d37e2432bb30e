// Drawings in several colours on a 64 grid, inked like the icons.
import type { ComponentChildren } from "preact";

export function Sticker({ children }: { children: ComponentChildren }) {
  return (
    <svg class="icon" viewBox="0 0 64 64" aria-hidden="true">
      <g stroke="var(--ink)" stroke-linejoin="round" stroke-linecap="round">
        <g stroke-width="6">{children}</g>
        <g stroke-width="1.5">{children}</g>
      </g>
    </svg>
  );
}

/** Light or shade on a part, with no ink round it. */
export function Tint({ d, fill = "#fff9" }: { d: string; fill?: string }) {
  return <path d={d} fill={fill} stroke="none" />;
}

export function Crown() {
  return (
    <Sticker>
      <path d="M12 52 5 21 20 34 32 13 44 34 59 21 52 52Q32 57 12 52Z" fill="#ffd83d" />
      <Tint d="M11 44Q32 49 53 44L51 51Q32 56 13 51Z" fill="#f59a14" />
      <circle cx="32" cy="38" r="4.5" fill="#f5424f" />
    </Sticker>
  );
}

/** The sun coming up behind a cloud. */
export function Sunrise() {
  return (
    <Sticker>
      <path
        d="M2 48l9-6-7-9 11-1-1-11 10 4 8-9 8 9 10-4-1 11 11 1-7 9 9 6-10 5H12Z"
        fill="#ff9d2e"
      />
      <circle cx="32" cy="43" r="17" fill="#ffe566" />
      <path d="M23 40q3-4 6 0M35 40q3-4 6 0" fill="none" />
      <path d="M27 44q5 7 10 0Z" fill="#e8504f" />
      <path d="M3 61q-3-10 7-10 5-6 12 0 5-2 10 2 5-4 10-2 7-6 12 0 10 0 7 10Z" fill="#fffaf0" />
    </Sticker>
  );
}
