// Shows what the link asks for. A game's code and the engine are fetched only when it is opened.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { findGame, type Game, games, standAlone } from "./catalog.ts";
import { announcePage } from "./debug.ts";
import { compileGame } from "./engine/compile.ts";
import { messageOf } from "./errors.ts";
import type { GameUi } from "./game.ts";
import { visit } from "./history.ts";
import { Hub } from "./hub/hub.tsx";
import { holdDownloads } from "./offline/offline.ts";
import type { GameScreen } from "./play/game-screen.tsx";
import type { Opening } from "./play/session.ts";
import { gameLink, parseRoute, type Route } from "./route.ts";
import { Failure } from "./widgets/failure.tsx";
import { Loading } from "./widgets/loading.tsx";

interface Loaded {
  Screen: typeof GameScreen;
  ui: GameUi;
  module: WebAssembly.Module;
}

const downloads = new Map<string, Promise<Loaded>>();

async function download(game: Game): Promise<Loaded> {
  const [{ GameScreen: Screen }, ui, module] = await Promise.all([
    import("./play/game-screen.tsx"),
    game.loadUi(),
    compileGame(game.wasm),
    // The stage letters its labels once; without the font, it still plays.
    document.fonts.load('1em "Lilita One"').catch(() => {}),
  ]);
  return { Screen, ui, module };
}

function GamePage({ game, ...link }: Pick<Opening, "game" | "practice" | "room" | "continues">) {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    holdDownloads();
    const pending = downloads.get(game.id) ?? download(game);
    downloads.set(game.id, pending);
    pending.then(setLoaded, (error) => {
      downloads.delete(game.id);
      const message = `${game.title} did not download. Check your connection. (${messageOf(error)})`;
      setFailure(message);
      announcePage({ failure: message });
    });
  }, [game]);
  if (failure) return <Failure message={failure} retry />;
  if (!loaded) return <Loading title={game.title} />;
  return <loaded.Screen game={game} ui={loaded.ui} module={loaded.module} {...link} />;
}

/** Which game a room's link is for, as the server tells. */
function useRoomGame(code: string | null, visit: number): { id?: string; failure?: string } {
  const [found, setFound] = useState<{ visit: number; id?: string; failure?: string }>();
  useLayoutEffect(() => {
    if (code === null) return;
    let wanted = true;
    const failure = "Online play did not download. Check your connection.";
    void import("./online/lookup.ts")
      .then(
        ({ followRoomLink }) => followRoomLink(code),
        () => ({ failure }),
      )
      .then((answer) => wanted && setFound({ visit, ...answer }));
    return () => {
      wanted = false;
    };
  }, [code, visit]);
  return found?.visit === visit ? found : {};
}

function routeOf(link: string): Route {
  const ids = games.map(({ id }) => id);
  const route = parseRoute(link, ids);
  return route.page === "hub" && standAlone ? parseRoute(gameLink(standAlone), ids) : route;
}

export function App() {
  const { link, number } = visit.value;
  const route = useMemo(() => routeOf(link), [link]);
  const code = route.page === "join" ? route.code : null;
  const room = useRoomGame(code, number);
  const game = findGame(route.page === "game" ? route.id : room.id);
  const failure = route.page === "bad" ? route.reason : room.failure;
  useLayoutEffect(() => {
    document.title = game ? `${game.title}: ${game.subtitle} · Pentacade` : "Pentacade";
    document.body.style.setProperty("--theme", game?.colours.body ?? null);
    document.body.dataset.game = game?.id ?? "";
    if (failure || route.page === "hub") announcePage({ failure });
  }, [route, game, failure]);

  if (failure) return <Failure message={failure} retry={code !== null} />;
  if (!game) return code ? <Loading title={`Room ${code}`} /> : <Hub games={games} />;
  const { practice = null, continues = false } = route.page === "game" ? route : {};
  return (
    <GamePage key={number} game={game} practice={practice} room={code} continues={continues} />
  );
}
