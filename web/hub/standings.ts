// How far the player is in each game. An open game leaves a note, which spares the hub its download.
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../catalog.ts";
import { Kept } from "../kept.ts";
import type { Entry } from "../saves/entry.ts";
import { hasPausedMatch } from "../saves/kept-matches.ts";
import { loadSave, outsideChanges } from "../saves/store.ts";
import { surveyor } from "../saves/survey.ts";
import { useSignal } from "../signal.ts";

function noteOf(gameId: string): Kept<{ of: string; brief: string }> {
  return new Kept("localStorage", `pentacade.standing.${gameId}`, { of: "", brief: "" });
}

/** Entries are only ever added at the end, or dropped. */
const stampOf = (entries: readonly Entry[]): string => `${entries.length} ${entries.at(-1)?.id}`;

export function noteStanding(gameId: string, entries: readonly Entry[], brief: string): void {
  if (entries.length > 0) noteOf(gameId).change({ of: stampOf(entries), brief });
}

async function briefOf(game: Game, entries: readonly Entry[]): Promise<string> {
  const note = noteOf(game.id).value;
  if (note.of === stampOf(entries)) return note.brief;
  const { brief } = (await surveyor(game)).survey(entries);
  noteStanding(game.id, entries, brief);
  return brief;
}

/** By game id, for the games that have been played. */
export function useStandings(games: readonly Game[]): Readonly<Record<string, string>> {
  const [briefs, setBriefs] = useState<Record<string, string>>({});
  const changes = useSignal(outsideChanges);
  useEffect(() => {
    let wanted = true;
    void loadSave().then(async (save) => {
      for (const game of games) {
        const entries = save.get(game.id);
        // A game that cannot be downloaded shows its last note.
        const brief = hasPausedMatch(game.id)
          ? "Match paused"
          : wanted &&
            entries &&
            (await briefOf(game, entries).catch(() => noteOf(game.id).value.brief));
        if (wanted && brief) setBriefs((others) => ({ ...others, [game.id]: brief }));
      }
    });
    return () => {
      wanted = false;
    };
  }, [games, changes]);
  return briefs;
}
