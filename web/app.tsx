// Shows what the link asks for. A game's code and the engine are fetched only when it is opened.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Game, games } from "./catalog.ts";
import { announcePage } from "./debug.ts";
import { messageOf } from "./errors.ts";
import type { GameUi } from "./game.ts";
import { visit } from "./history.ts";
import { Hub } from "./hub/hub.tsx";
import type { GameScreen } from "./play/game-screen.tsx";
import { type Practice, parseRoute } from "./route.ts";
import { useSignal } from "./signal.ts";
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
    import("./engine/machine.ts").then(({ compileGame }) => compileGame(game.wasm)),
    // The stage letters its labels once; without the font, it still plays.
    document.fonts.load('1em "Lilita One"').catch(() => {}),
  ]);
  return { Screen, ui, module };
}

function GamePage({ game, practice }: { game: Game; practice: Practice | null }) {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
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
  return <loaded.Screen game={game} ui={loaded.ui} module={loaded.module} practice={practice} />;
}

export function App() {
  const { link, number } = useSignal(visit);
  const route = useMemo(
    () =>
      parseRoute(
        link,
        games.map(({ id }) => id),
      ),
    [link],
  );
  const game = games.find(({ id }) => route.page === "game" && id === route.id);
  useLayoutEffect(() => {
    document.title = game ? `${game.title}: ${game.subtitle} · Pentacade` : "Pentacade";
    document.body.style.setProperty("--theme", game?.colours.body ?? null);
    document.body.dataset.game = game?.id ?? "";
    if (!game) announcePage(route.page === "bad" ? { failure: route.reason } : {});
  }, [route, game]);

  if (route.page === "bad") return <Failure message={route.reason} retry={false} />;
  if (route.page === "hub" || !game) return <Hub games={games} />;
  return <GamePage key={number} game={game} practice={route.practice} />;
}
