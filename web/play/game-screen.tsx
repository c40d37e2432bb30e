// The page of an open game: its canvas, under its menu or HUD and the shell's dialogs.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announcePage } from "../debug.ts";
import { OrientationHint } from "../device/orientation.tsx";
import { messageOf } from "../errors.ts";
import { allowDownloads, allowUpdate } from "../offline/offline.ts";
import { BadLink } from "../route.ts";
import { BackupOffer } from "../saves/backup-offer.tsx";
import { watch } from "../watch.ts";
import { Failure, MissingPart } from "../widgets/failure.tsx";
import { Joystick } from "../widgets/joystick.tsx";
import { Loading } from "../widgets/loading.tsx";
import { usePageFlag } from "../widgets/page-flag.ts";
import { OpenGame, useInput } from "./hooks.ts";
import { MissingData } from "./missing-data.tsx";
import { PauseDialog, usePauseKey } from "./pause.tsx";
import { PausedOffer } from "./paused-offer.tsx";
import { type Opening, Session } from "./session.ts";
import "./play.css";

interface ScreenProps {
  session: Session;
  opening: Opening;
}

function OwnScreen({ session, opening: { game, ui } }: ScreenProps) {
  const { match, progress, loader, signal } = session;
  const { pointers } = useInput();
  const panel = match.panel().value;
  const round = match.round.value;
  const menu = progress.menu.value;
  const inMenu = !panel;
  usePageFlag(!!panel && !panel.result && !!match.unsaved && "practice");
  useEffect(() => {
    const idle = (): boolean =>
      !signal.aborted && !match.panel().value && !loader.rooms.value?.inRoom;
    if (inMenu) void progress.settled.then(() => allowUpdate(idle));
  }, [inMenu]);
  if (!panel || panel.result) {
    const offers = !panel && !loader.rooms.value?.inRoom;
    return (
      <>
        {panel ? <ui.Result panel={panel} menu={menu} /> : <ui.Menu menu={menu} />}
        {offers && (
          <PausedOffer
            key={round}
            gameId={game.id}
            onTake={() => session.guarded(() => match.restore())}
          />
        )}
        {!match.practice && <BackupOffer progress={menu} />}
      </>
    );
  }
  return (
    <>
      <ui.Hud key={round} panel={panel} />
      {ui.stick === "lower_half" && <Joystick stick={pointers.stick} />}
      {match.unsaved && (
        <p class="practice" role="status">
          {match.unsaved}
        </p>
      )}
      {match.phase.value === "paused" && (
        <PauseDialog panel={panel} restartWarning={ui.restartWarning?.(panel)}>
          {ui.Paused && <ui.Paused panel={panel} />}
        </PauseDialog>
      )}
    </>
  );
}

function Overlay({ session, opening }: ScreenProps) {
  const rooms = session.loader.rooms.value;
  const services = useMemo(() => session.services, [session]);
  usePauseKey(session.match);
  return (
    <OpenGame.Provider value={services}>
      {!session.match.served && <OwnScreen session={session} opening={opening} />}
      {rooms && <rooms.Screen />}
      <MissingPart />
      <MissingData />
    </OpenGame.Provider>
  );
}

export function GameScreen(opening: Opening) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [session, setSession] = useState<Session | null>(null);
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
    const show = (opened: Session): void => {
      if (life.signal.aborted) return;
      if (opened.failure.value) {
        fail(opened.failure.value);
        return;
      }
      watch(opened.failure, fail);
      setSession(opened);
      allowDownloads();
      void opened.loader.arrive(opening.room).then(() => {
        if (!life.signal.aborted) announcePage({ game: opened.debugged });
      });
    };
    Session.open(opening, canvas.current, life.signal).then(show, (error) =>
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
      {session ? (
        <Overlay session={session} opening={opening} />
      ) : (
        <Loading title={opening.game.title} />
      )}
      {session && <OrientationHint orientation={opening.ui.orientation} />}
    </div>
  );
}
