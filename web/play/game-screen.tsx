// The page of an open game: its canvas, under its menu or HUD and the shell's dialogs.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announcePage } from "../debug.ts";
import { OrientationHint } from "../device/orientation.tsx";
import { messageOf } from "../errors.ts";
import type { GameUi } from "../game.ts";
import { allowDownloads, allowUpdate } from "../offline/offline.ts";
import { BadLink } from "../route.ts";
import { BackupOffer } from "../saves/backup-offer.tsx";
import { useSignal } from "../signal.ts";
import { Failure, MissingPart } from "../widgets/failure.tsx";
import { Joystick } from "../widgets/joystick.tsx";
import { Loading } from "../widgets/loading.tsx";
import { PauseDialog, usePauseKey } from "./pause.tsx";
import { PausedOffer } from "./paused-offer.tsx";
import { type Opening, Play } from "./play.ts";
import "./play.css";

function OwnScreen({ play, ui }: { play: Play; ui: GameUi }) {
  const phase = useSignal(play.phase);
  const panel = useSignal(play.panel);
  const round = useSignal(play.round);
  const menu = useSignal(play.progress.menu);
  const unsaved = useSignal(play.unsaved);
  const inMenu = !panel;
  useEffect(() => {
    const idle = (): boolean =>
      !play.signal.aborted && !play.panel.value && !play.door.online.value?.stay.value;
    if (inMenu) void play.progress.settled.then(() => allowUpdate(idle));
  }, [play, inMenu]);
  if (!panel || panel.result) {
    return (
      <>
        {panel ? (
          <ui.Result play={play} panel={panel} menu={menu} />
        ) : (
          <ui.Menu play={play} menu={menu} />
        )}
        {!panel && <PausedOffer key={round} play={play} />}
        {!play.practice && <BackupOffer progress={menu} />}
      </>
    );
  }
  return (
    <>
      <ui.Hud key={round} play={play} panel={panel} />
      {ui.stick === "lower_half" && <Joystick stick={play.devices.pointers.stick} />}
      {unsaved && (
        <p class="practice" role="status">
          {unsaved}
        </p>
      )}
      {phase === "paused" && (
        <PauseDialog play={play} panel={panel}>
          {ui.Paused && <ui.Paused play={play} panel={panel} />}
        </PauseDialog>
      )}
    </>
  );
}

function Overlay({ play, ui }: { play: Play; ui: GameUi }) {
  const served = useSignal(play.served);
  const online = useSignal(play.door.online);
  usePauseKey(play, ui.tabPauses ?? false);
  return (
    <>
      {!served && <OwnScreen play={play} ui={ui} />}
      {online && <online.Screen online={online} />}
      <MissingPart />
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
      if (opened.failure.value) {
        fail(opened.failure.value);
        return;
      }
      opened.failure.watch(fail);
      setPlay(opened);
      allowDownloads();
      void opened.door.arrive(opening.room).then(() => {
        if (!life.signal.aborted) announcePage({ play: opened });
      });
    };
    Play.open(opening, canvas.current, life.signal).then(show, (error) =>
      fail(messageOf(error), !(error instanceof BadLink)),
    );
    return () => life.abort();
  }, []);

  if (failure) return <Failure {...failure} />;
  return (
    <div class="game">
      <section aria-label={opening.game.title}>
        <canvas ref={canvas} />
      </section>
      {play ? <Overlay play={play} ui={opening.ui} /> : <Loading title={opening.game.title} />}
      {play && <OrientationHint orientation={opening.ui.orientation} />}
    </div>
  );
}
