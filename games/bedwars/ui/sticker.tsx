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

/** 24 wide and 16 high, standing on the origin. */
export function Crown({ at }: { at: string }) {
  return (
    <g transform={at}>
      <path d="M-10 0-13-14-6-8 0-17 6-8 13-14 10 0Q0 2-10 0Z" fill="#ffd83d" />
      <Tint d="M-10-4Q0-2 10-4L9.5-.5Q0 1.3-9.5-.5Z" fill="#f59a14" />
      <circle cy="-6" r="2.2" fill="#f5424f" stroke="none" />
    </g>
  );
}

/** The sun coming up behind a cloud, in a crown. */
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
      <Crown at="translate(32 27) rotate(-6)" />
    </Sticker>
  );
}
