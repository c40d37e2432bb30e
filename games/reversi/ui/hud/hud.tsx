// A game in play: the score, the board and the controls.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Banner } from "../../../../web/widgets/coaching.tsx";
import { titled } from "../../../../web/words.ts";
import { BoardWindow, type PanelProps } from "../hooks.tsx";
import type { Panel } from "../messages.gen.ts";
import { nameOf } from "../names.ts";
import { Controls, PuzzleControls } from "./controls.tsx";
import { Score } from "./score.tsx";
import { Announcer, Squares } from "./squares.tsx";
import { Surface } from "./surface.tsx";
import { Coach } from "./tips.tsx";

/** The screen reader has it from the announcer. */
function PassBanner({ panel }: { panel: Panel }) {
  const [heard] = useState(panel.news.at(-1)?.serial ?? -1);
  const pass = panel.news.findLast(({ kind, serial }) => kind === "pass" && serial > heard);
  if (!pass) return null;
  const stuck = !panel.two_players && pass.side === panel.side;
  return (
    <div class="rv-pass" aria-hidden="true">
      <Banner
        key={pass.serial}
        class={stuck ? "tone-red" : "tone-gold"}
        text={`${nameOf(panel, pass.side)} must pass!`}
      />
    </div>
  );
}

/** `children` are a room's controls, in the place of the usual ones. */
export function Hud({ panel, children }: PanelProps & { children?: ComponentChildren }) {
  return (
    <main class={`overlay rv-hud rv-${panel.mode}`}>
      <h1 class="unseen">Reversi: {titled(panel.mode)}</h1>
      <div class="rv-above">
        <Score panel={panel} />
        <div class="rv-message">
          <Coach panel={panel} />
          <PassBanner panel={panel} />
        </div>
      </div>
      <BoardWindow>
        <Surface />
        <Squares panel={panel} />
      </BoardWindow>
      {children ??
        (panel.puzzle ? (
          <PuzzleControls panel={panel} card={panel.puzzle} />
        ) : (
          <Controls panel={panel} />
        ))}
      <Announcer panel={panel} />
    </main>
  );
}
