// Opens a game from text at its review, and does so again after a reload.
import { useLayoutEffect } from "preact/hooks";
import { useMatch } from "../../../../web/play/hooks.ts";
import type { Match } from "../../../../web/play/match.ts";
import { StoredFields } from "../../../../web/stored-fields.ts";
import { rivalSettings } from "../hooks.tsx";
import type { Mode, Panel, Side } from "../messages.gen.ts";
import { MODES } from "../names.ts";
import { picked, type Rival } from "../picks.ts";

/** A name is empty where the text gave none. */
export type Players = Record<Side, string>;

interface Reviewed extends Partial<Players> {
  mode: Mode;
  moves: string;
  /** The moves on the board, if not all. */
  at?: number;
  /** Two people played it at this device, and try it again together. */
  shared?: boolean;
}

const UNNAMED = { mode: "", moves: "", yellow: "", blue: "", at: -1, shared: false };

/** The game that was last opened. Its players' names last through a retry. */
export const opened = new StoredFields("sessionStorage", "pentacade.reversi.review", {
  ...UNNAMED,
  showing: false,
});

/** `rival` is the opponent for trying a move again, unless the game is one of the player's own. */
export function openReview(match: Match, game: Reviewed, rival: Rival = picked()): void {
  const known = opened.value.moves === game.moves ? opened.value : UNNAMED;
  const { mode, moves, yellow = known.yellow, blue = known.blue, at = -1, shared = false } = game;
  opened.change({ mode, moves, yellow, blue, at, shared });
  match.start(mode, rival.level, { ...rivalSettings(rival), moves, review: "on" });
}

/** From a game that is being tried again, back to the move at which it parted. */
export function returnToReview(match: Match, panel: Panel): void {
  const { mode, retry, two_players: shared } = panel;
  if (retry) openReview(match, { mode, moves: retry.of, at: retry.from, shared }, panel);
}

/** A reload runs no clean-up, so it alone leaves the review marked as showing. */
export function useLastingReview(
  { mode, moves, online, pasted, two_players }: Panel,
  at: number,
): void {
  const lasts = !useMatch().practice && !online;
  useLayoutEffect(() => {
    if (!lasts) return;
    const known = opened.value.moves === moves ? {} : UNNAMED;
    const shared = pasted ? opened.value.shared : two_players;
    opened.change({ ...known, mode, moves, at, shared, showing: true });
    return () => void opened.change({ showing: false });
  }, [at]);
}

export function useReturnToReview(): void {
  const match = useMatch();
  useLayoutEffect(() => {
    const { showing, ...game } = opened.value;
    const mode = MODES.find((known) => known === game.mode);
    if (!showing || !mode) return;
    opened.change({ showing: false });
    openReview(match, { ...game, mode });
  }, []);
}
