// One game's cabinet. The woodwork is SVG, 240 by 348; the marquee and the screen lie over it.
import type { Game } from "../catalog.ts";
import { continueLink, gameLink } from "../route.ts";
import "./cabinet.css";

const SIDE_PANEL =
  "M8-4q0-8 8-8h8v80l7 8v122l-17 38v18l14 12v58H18q-5 0-5-5v-50L3 258v-24l14-36V78L8 68Z";
const MIRROR = "matrix(-1 0 0 1 240 0)";
const BUTTONS = [
  { x: 150, y: 222, colour: "#ff5566" },
  { x: 174, y: 216, colour: "#ffd53d" },
  { x: 198, y: 222, colour: "#5fe04a" },
];

function Woodwork() {
  return (
    <svg viewBox="0 -18 240 348" aria-hidden="true">
      <g stroke="var(--ink)" stroke-width="3" stroke-linejoin="round">
        <path class="cabinet-shade" d="M24 250h192v72H24Z" />
        <path class="cabinet-body" stroke="none" d="M26 268h188v42H26Z" />
        <path
          class="cabinet-trim"
          stroke="none"
          d="M26 280l58 14v9l-58-14ZM214 280l-58 14v9l58-14Z"
        />
        <rect x="88" y="272" width="64" height="42" rx="6" fill="#2c2458" />
        <path fill="#191238" d="M24 62h192v140H24Z" />
        <rect class="cabinet-shade" x="18" y="-10" width="204" height="80" rx="4" />
        <path class="cabinet-deck" d="M28 200h184l18 38H10Z" />
        <path class="cabinet-body" d="M10 238h220v18l-10 6H20l-10-6Z" />
        <path class="cabinet-trim" d={SIDE_PANEL} />
        <path class="cabinet-trim" d={SIDE_PANEL} transform={MIRROR} />
        <ellipse cx="62" cy="226" rx="19" ry="7" fill="#2c2458" />
        <g class="cabinet-stick">
          <rect x="58" y="208" width="8" height="19" rx="4" fill="#dfe4ff" />
          <circle cx="62" cy="207" r="11" fill="#ff4a5e" />
          <ellipse cx="58" cy="203" rx="4" ry="3" fill="#ffd9dc" stroke="none" />
        </g>
        {BUTTONS.map(({ x, y, colour }) => (
          <g key={colour}>
            <ellipse cx={x} cy={y + 3} rx="10" ry="6" fill="var(--ink)" />
            <ellipse cx={x} cy={y} rx="10" ry="6" fill={colour} stroke-width="2" />
          </g>
        ))}
      </g>
      <linearGradient id="cabinet-dusk" x2="0" y2="1">
        <stop offset="0" stop-color="#fff" stop-opacity=".45" />
        <stop offset=".4" stop-color="#fff" stop-opacity="0" />
        <stop offset=".4" stop-color="#5a1470" stop-opacity="0" />
        <stop offset="1" stop-color="#5a1470" stop-opacity=".5" />
      </linearGradient>
      <g fill="url(#cabinet-dusk)">
        <path d={SIDE_PANEL} />
        <path d={SIDE_PANEL} transform={MIRROR} />
        <path d="M29 264h182v56H29ZM16 240h208v12l-12 9H28l-12-9Z" opacity=".6" />
      </g>
      <path d="M18 242h204" stroke="#fff7" stroke-width="2" />
      {[98, 124].map((x) => (
        <g key={x}>
          <rect x={x} y="279" width="18" height="19" rx="3" fill="#ff8a3d" />
          <rect x={x + 7} y="282" width="4" height="13" rx="2" fill="#5a1a10" />
          <rect x={x + 2} y="303" width="14" height="5" rx="2" fill="#130d2e" />
        </g>
      ))}
    </svg>
  );
}

/** `standing` is how far the player has come, once the game has been played. */
export function Cabinet({ game, standing }: { game: Game; standing?: string }) {
  const { body, trim, marquee } = game.colours;
  return (
    <div class="cabinet" style={{ "--body": body, "--trim": trim, "--marquee": marquee }}>
      <Woodwork />
      <a
        class="cabinet-front"
        href={gameLink(game.id)}
        aria-label={`${game.title}: ${game.subtitle}`}
        draggable={false}
      >
        <span class="cabinet-screen">
          <img
            src={game.picture}
            alt=""
            draggable={false}
            onError={({ currentTarget }) => {
              currentTarget.hidden = true;
            }}
          />
          <span class="cabinet-play inked" data-mark="PLAY" />
        </span>
        <span class="cabinet-marquee inked">
          <b style={{ "--letters": game.title.length }}>{game.title}</b>{" "}
          <small class={game.subtitle.length > 16 ? "long" : undefined}>{game.subtitle}</small>
        </span>
        {!standing && <span class="cabinet-plate inked" data-mark="FREE PLAY" />}
      </a>
      {standing && (
        <a
          class="cabinet-continue"
          href={continueLink(game.id)}
          aria-label={`Continue, ${standing}: ${game.title}`}
          draggable={false}
        >
          <b class="inked">CONTINUE</b> <small>{standing}</small>
        </a>
      )}
    </div>
  );
}
