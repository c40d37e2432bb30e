// The games of `games/list.txt`, in its order.
import list from "../games/list.txt?raw";
import type { GameCard, GameUi } from "./game.ts";

export interface Game extends GameCard {
  id: string;
  loadUi(): Promise<GameUi>;
}

const cards = import.meta.glob<GameCard>("../games/*/ui/card.ts", {
  eager: true,
  import: "default",
});
const uis = import.meta.glob<GameUi>("../games/*/ui/game.tsx", { import: "default" });

function find(id: string): Game {
  const card = cards[`../games/${id}/ui/card.ts`];
  const loadUi = uis[`../games/${id}/ui/game.tsx`];
  if (!card || !loadUi) throw new Error(`games/${id}/ui needs a card.ts and a game.tsx`);
  return { ...card, id, loadUi };
}

/** The id of the one game in a copy that has no hub. */
export const standAlone = document.querySelector<HTMLMetaElement>(
  'meta[name="pentacade-game"]',
)?.content;

/** On a portal, every game's frame has one origin, and so can read what this copy stores. */
export const framedCopy = !!standAlone && window.self !== window.top;

export const games: readonly Game[] = (standAlone ?? list).split(/\s+/).filter(Boolean).map(find);

export function findGame(id: string | undefined): Game | undefined {
  return games.find((game) => game.id === id);
}
