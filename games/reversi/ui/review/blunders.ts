// Keeps the blunders that a review has found in the player's own game, as puzzles.
import { useEffect } from "preact/hooks";
import { messageOf } from "../../../../web/errors.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { showToast } from "../../../../web/widgets/toast.tsx";
import { counted } from "../../../../web/words.ts";
import { useSave } from "../hooks.tsx";
import { ladderOf } from "../ladder/rating.tsx";
import type { Blunder, Mode } from "../messages.gen.ts";

export function useKeptBlunders(mode: Mode, blunders: readonly Blunder[] | null | undefined): void {
  const save = useSave();
  const wanted = useMatch().unsaved === null ? blunders : null;
  const waiting = (): number => ladderOf(save.menu.value, mode)?.puzzles.blunders ?? 0;
  const keep = async (found: readonly Blunder[]): Promise<void> => {
    const before = waiting();
    for (const blunder of found) await save.apply({ blunder }, [], () => new Set());
    const added = waiting() - before;
    if (added > 0) showToast(`Added to your puzzles: ${counted(added, "blunder")}.`);
  };
  useEffect(() => {
    if (wanted) keep(wanted).catch((error) => showToast(messageOf(error)));
  }, [!wanted]);
}
