// Keeps the blunders that a review has found in the player's own game, as puzzles.
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../../web/errors.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { showToast } from "../../../../web/widgets/toast.tsx";
import { useSave } from "../hooks.tsx";
import type { Blunder } from "../messages.gen.ts";

/** Gives those that are in the save. */
export function useKeptBlunders(found: readonly Blunder[] | null | undefined): readonly Blunder[] {
  const save = useSave();
  const wanted = useMatch().unsaved === null ? found : null;
  const [kept, setKept] = useState<readonly Blunder[]>([]);
  const keep = async (blunders: readonly Blunder[]): Promise<void> => {
    for (const blunder of blunders) await save.apply({ blunder }, [], () => new Set());
    setKept(blunders);
  };
  useEffect(() => {
    if (wanted) keep(wanted).catch((error) => showToast(messageOf(error)));
  }, [!wanted]);
  return kept;
}
