// Icons drawn as stickers: a shape in the text colour with an ink outline.
import { memo } from "./memo.ts";

/** The outlines in a Phosphor SVG file, which is made of paths alone. */
export function pathsOf(shape: string): string {
  return [...shape.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("");
}

export const Icon = memo(({ shape }: { shape: string }) => {
  const outline = pathsOf(shape);
  return (
    <svg class="icon" viewBox="-8 -4 272 272" aria-hidden="true">
      <path class="icon-ink" d={outline} transform="translate(0 12)" />
      <path class="icon-ink" d={outline} />
      <path fill="currentColor" d={outline} />
    </svg>
  );
});

export const Coin = memo(() => (
  <svg class="icon" viewBox="0 0 64 64" aria-hidden="true">
    <rect x="3" y="1" width="58" height="62" rx="29" fill="var(--ink)" />
    <circle cx="32" cy="34" r="25" fill="#e8860c" />
    <circle cx="32" cy="30" r="25" fill="#ffd53d" />
    <circle cx="32" cy="30" r="16" fill="#ffb01f" />
    <rect x="28" y="20" width="8" height="20" rx="4" fill="#fff0a3" />
    <path
      d="M13 25a20 20 0 0 1 11-13"
      stroke="#fffbe0"
      stroke-width="4"
      stroke-linecap="round"
      fill="none"
    />
  </svg>
));

const STAR = "M32 8l7.5 15.5L56 26 44 38l3 16-15-8-15 8 3-16L8 26l16.5-2.5Z";

export const Star = memo(({ lit = true }: { lit?: boolean }) => (
  <svg class={lit ? "icon star lit" : "icon star"} viewBox="0 0 64 64" aria-hidden="true">
    <g stroke-linejoin="round">
      <path d={STAR} stroke="var(--ink)" stroke-width="13" />
      <path d={STAR} stroke="currentColor" fill="currentColor" stroke-width="5" />
      {lit && <path d="M32 33 57 26 46 39l3 17-17-8-17 8 3-17L7 26Z" fill="#ff9d14" opacity=".6" />}
      {lit && (
        <path
          d="M31 14l-4.5 11L16 27"
          stroke="#fffbe0"
          stroke-width="3"
          stroke-linecap="round"
          fill="none"
        />
      )}
    </g>
  </svg>
));

export function Stars({ count, of = 3 }: { count: number; of?: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${of} stars`}>
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} lit={index < count} />
      ))}
    </span>
  );
}
