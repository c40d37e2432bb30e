// The page of an open game: its canvas, under its menu or HUD and the shell's dialogs.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announcePage } from "../debug.ts";
import { OrientationHint } from "../device/orientation.tsx";
import { messageOf } from "../errors.ts";
import type { GameUi } from "../game.ts";
import { BadLink } from "../route.ts";
import { useSignal } from "../signal.ts";
import { Failure } from "../widgets/failure.tsx";
import { Joystick } from "../widgets/joystick.tsx";
import { Loading } from "../widgets/loading.tsx";
import { PauseDialog, usePauseKey } from "./pause.tsx";
import { type Opening, Play } from "./play.ts";
import "./play.css";

function Overlay({ play, ui }: { play: Play; ui: GameUi }) {
  const phase = useSignal(play.phase);
  const panel = useSignal(play.panel);
  const round = useSignal(play.round);
  const menu = useSignal(play.progress.menu);
  const unsaved = useSignal(play.unsaved);
  usePauseKey(play, ui.tabPauses ?? false);
  if (!panel) return <ui.Menu play={play} menu={menu} />;
  if (panel.result) return <ui.Result play={play} panel={panel} menu={menu} />;
  return (
    <>
      <ui.Hud key={round} play={play} panel={panel} />
      {ui.stick === "lower_half" && <Joystick stick={play.devices.pointers.stick} />}
      {unsaved && <p class="practice">{unsaved}</p>}
      {phase === "paused" && (
        <PauseDialog play={play} warning={play.practice ? undefined : ui.restartWarning}>
          {ui.Paused && <ui.Paused play={play} panel={panel} />}
        </PauseDialog>
      )}
    </>
  );
}

export function GameScreen(opening: Opening) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [play, setPlay] = useState<Play | null>(null);
  const [failure, setFailure] = useState<{ message: string; retry: boolean } | null>(null);

  // Once: another link mounts another screen.
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const life = new AbortController();
    const fail = (message: string, retry = true): void => {
      if (life.signal.aborted) return;
      life.abort();
      setFailure({ message, retry });
      announcePage({ failure: message });
    };
    const show = (opened: Play): void => {
      if (life.signal.aborted) return;
      opened.failure.watch(fail);
      setPlay(opened);
      announcePage({ play: opened });
    };
    Play.open(opening, canvas.current, life.signal).then(show, (error) =>
      fail(messageOf(error), !(error instanceof BadLink)),
    );
    return () => life.abort();
  }, []);

  if (failure) return <Failure {...failure} />;
  return (
    <div class="game">
      <canvas ref={canvas} aria-label={opening.game.title} />
      {play ? <Overlay play={play} ui={opening.ui} /> : <Loading title={opening.game.title} />}
      {play && <OrientationHint orientation={opening.ui.orientation} />}
    </div>
  );
}
