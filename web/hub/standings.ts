// How far the player is in each game. An open game leaves a note, which spares the hub its download.

import { useEffect, useState } from "preact/hooks";
import type { Game } from "../catalog.ts";
import type { EntryCache } from "../saves/entry-cache.ts";
import { hasPausedMatch } from "../saves/kept-matches.ts";
import { cacheOf, outsideChanges, stampOf } from "../saves/store.ts";
import { StoredFields } from "../stored-fields.ts";
import { watch } from "../watch.ts";

function noteOf(gameId: string): StoredFields<{ of: string; brief: string }> {
  return new StoredFields("localStorage", `pentacade.standing.${gameId}`, { of: "", brief: "" });
}

export function noteStanding({ game, stamp }: EntryCache, brief: string): void {
  if (stamp) noteOf(game).change({ of: stamp, brief });
}

/** By game id, for the games that have been played. */
export function useStandings(games: readonly Game[]): Readonly<Record<string, string>> {
  const [briefs, setBriefs] = useState<Record<string, string>>({});
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const briefers = new Map<Game, () => Promise<string>>();
    const briefOf = async (game: Game): Promise<string> => {
      if (hasPausedMatch(game.id)) return "Match paused";
      const stamp = await stampOf(game.id);
      const note = noteOf(game.id).value;
      if (!stamp || note.of === stamp || signal.aborted) return stamp && note.brief;
      const workOut =
        briefers.get(game) ?? (await (await import("../saves/survey.ts")).briefer(game, signal));
      briefers.set(game, workOut);
      const brief = await workOut();
      noteStanding(cacheOf(game.id), brief);
      return brief;
    };
    let shown = Promise.resolve();
    const show = (changed?: string): void => {
      for (const game of games.filter(({ id }) => id === (changed ?? id))) {
        shown = shown.then(async () => {
          // A game that cannot be downloaded shows its last note.
          const brief = await briefOf(game).catch(() => noteOf(game.id).value.brief);
          if (brief && !signal.aborted) setBriefs((others) => ({ ...others, [game.id]: brief }));
        });
      }
    };
    show();
    watch(outsideChanges, ({ game }) => show(game), signal);
    return () => life.abort();
  }, [games]);
  return briefs;
}
