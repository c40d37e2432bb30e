import type { ComponentChildren } from "preact";
import { PauseButton } from "../../../web/play/pause.tsx";
import { classes } from "../../../web/widgets/button.tsx";
import { Banner } from "../../../web/widgets/coaching.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { timer } from "../../../web/widgets/icons.ts";
import { Counter, clockText } from "../../../web/widgets/readouts.tsx";
import { BarCue, Call, Goals, Hunt, Queue, Race, Storeys, Wearers } from "./arena-cards.tsx";
import { Sticker } from "./art/sticker.tsx";
import { GOODS } from "./art/things.ts";
import { Boosters, HintLine, Moves } from "./controls.tsx";
import { Intro, Out, Watching } from "./interludes.tsx";
import type { Panel } from "./messages.gen.ts";
import { useMouseLook } from "./mouse-look.ts";
import { Purse } from "./prizes.tsx";
import { Placings, useCollecting } from "./sidelines.tsx";

const HURRY_SECONDS = 10;

/** Tints the screen's edges, for eyes that are on the player and not on the HUD. */
function edgeGlow({ call, hunt }: Panel): string | null {
  if (call && call.count > 0) return `dd-${call.color}`;
  if (hunt?.chased) return "chased";
  return hunt?.hiding ? "hiding" : null;
}

function ArenaCard({ panel }: { panel: Panel }) {
  const { queue, call, race, hunt, storeys, bar, wearers, goals } = panel;
  if (queue) return <Queue queue={queue} />;
  if (call) return <Call key={call.number} call={call} />;
  if (race) return <Race race={race} />;
  if (storeys) return <Storeys storeys={storeys} />;
  if (bar) return <BarCue key={bar} bar={bar} />;
  if (wearers.length > 0) return <Wearers rows={wearers} />;
  if (goals) return <Goals goals={goals} />;
  return hunt && <Hunt hunt={hunt} />;
}

interface HudProps {
  panel: Panel;
  /** What a room adds. */
  children?: ComponentChildren;
}

export function Hud({ panel, children }: HudProps) {
  const { intro, out, notice, hint, watching, seconds_left } = panel;
  useMouseLook(panel);
  useCollecting(panel);
  const playing = panel.in_control;
  const glow = playing && edgeGlow(panel);
  return (
    <>
      {glow && <div class={`dd-glow ${glow}`} />}
      <div class="overlay dd-hud">
        <div class="dd-score">
          {!panel.onlooking && (
            <>
              <Purse coins={panel.coins} />
              <Counter
                label="Lifelines"
                icon={<Sticker of={GOODS.lifelines} />}
                value={panel.lifelines}
              />
            </>
          )}
          {panel.tally && !intro && <p class="dd-tally inked">{panel.tally}</p>}
        </div>
        {seconds_left !== null && (
          <p
            class={classes("dd-timer inked", seconds_left <= HURRY_SECONDS && "hurry")}
            role="timer"
          >
            <Icon shape={timer} />
            {clockText(seconds_left)}
          </p>
        )}
        {!panel.outcome && (
          <div class="dd-pause">
            <PauseButton />
          </div>
        )}
        {intro ? <Intro intro={intro} arena={panel.arena} /> : !out && <ArenaCard panel={panel} />}
        {playing && <Boosters panel={panel} />}
        {playing && <Moves panel={panel} />}
        {playing && hint && intro?.count !== null && <HintLine hint={hint} />}
        {notice && !out && (
          <Banner
            key={`notice ${notice.number}`}
            class={classes("dd-notice", notice.tone, notice.big && "big")}
            text={notice.text}
          />
        )}
        {out && !watching && <Out out={out} />}
        {watching && <Watching panel={panel} />}
        {panel.placings && <Placings card={panel.placings} backing={null} />}
        {children}
      </div>
    </>
  );
}
