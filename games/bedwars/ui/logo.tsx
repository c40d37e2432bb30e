import { memo } from "../../../web/widgets/memo.ts";

/** Seen from the side, 96 by 64, with a blanket in the text colour. */
function Bed() {
  return (
    <>
      <path d="M10 28h76v18H10Z" fill="#fffaf0" />
      <rect x="14" y="13" width="27" height="17" rx="8" fill="#fffaf0" />
      <path d="M37 46V26q0-10 10-10h26q13 0 13 13v17Z" fill="currentColor" />
      <path d="M41 20h8v24h-10V26Z" fill="#fff8" stroke="none" />
      <path d="M10 44h76v9H10Z" fill="#d98a48" />
      <rect x="3" y="4" width="12" height="57" rx="6" fill="#f2a65a" />
      <rect x="81" y="24" width="12" height="37" rx="6" fill="#f2a65a" />
    </>
  );
}

export const BedIcon = memo(() => (
  <svg class="icon" viewBox="0 0 96 64" aria-hidden="true">
    <g stroke="var(--ink)" stroke-width="12" stroke-linejoin="round">
      <Bed />
    </g>
    <Bed />
  </svg>
));

function Sword({ angle }: { angle: number }) {
  return (
    <g transform={`rotate(${angle} 60 52)`}>
      <path d="M60-22l10 14v80H50V-8Z" fill="#f2f7ff" />
      <path d="M60-17V70h8V-7Z" fill="#b4c6ee" stroke="none" />
    </g>
  );
}

/** A bed before crossed swords, above the title. */
export function Logo() {
  return (
    <h1 class="bw-logo" aria-label="Bed Wars: Stickman Defense">
      <svg viewBox="0 0 120 90" aria-hidden="true">
        <g stroke="var(--ink)" stroke-width="4" stroke-linejoin="round">
          <g transform="translate(-14 0)">
            <Sword angle={-38} />
          </g>
          <g transform="translate(14 0)">
            <Sword angle={38} />
          </g>
          <g transform="translate(12 26)" style={{ color: "#2f8bf2" }}>
            <Bed />
          </g>
        </g>
      </svg>
      <span class="bw-logo-words">
        <b class="inked">
          <span>BED</span> WARS
        </b>
        <small class="inked">STICKMAN DEFENSE</small>
      </span>
    </h1>
  );
}
