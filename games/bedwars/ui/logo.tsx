function Sword({ angle }: { angle: number }) {
  return (
    <g transform={`rotate(${angle} 60 52)`}>
      <path d="M60-14l10 14v78H50V0Z" fill="#f2f7ff" />
      <path d="M60-9v85h8V1Z" fill="#b4c6ee" stroke="none" />
      <path d="M56 84h8v18h-8Z" fill="#a85a32" />
      <rect x="41" y="76" width="38" height="10" rx="5" fill="#ffc82e" />
      <circle cx="60" cy="105" r="7" fill="#ffc82e" />
    </g>
  );
}

/** A bed on crossed swords, beside the title. */
export function Logo() {
  return (
    <h1 class="bw-logo" aria-label="Bed Wars: Stickman Defense">
      <svg viewBox="0 0 120 104" aria-hidden="true">
        <g stroke="var(--ink)" stroke-width="4" stroke-linejoin="round">
          <Sword angle={-40} />
          <Sword angle={40} />
          <path d="M24 58h74v18H24Z" fill="#fffaf0" />
          <rect x="28" y="44" width="26" height="16" rx="8" fill="#fffaf0" />
          <path d="M50 76V56q0-9 9-9h26q12 0 12 12v17Z" fill="#2f8bf2" />
          <path d="M50 76V56q0-9 9-9h4v29Z" fill="#a5e0ff" />
          <path d="M24 73h74v9H24Z" fill="#d98a48" />
          <rect x="16" y="36" width="12" height="54" rx="6" fill="#f2a65a" />
          <rect x="93" y="54" width="12" height="36" rx="6" fill="#f2a65a" />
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
