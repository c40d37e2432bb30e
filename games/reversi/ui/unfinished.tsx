// A new game drops the unfinished one, so whatever starts one asks first where that matters.
import { useState } from "preact/hooks";
import { RestartQuestion } from "../../../web/play/pause.tsx";
import { MOVES_WORTH_ASKING } from "./hooks.tsx";
import type { Unfinished } from "./messages.gen.ts";

/** Gives what a button calls in place of `start`, and the question that it may raise. */
export function useGuardedStart(unfinished: Unfinished | null | undefined, start: () => void) {
  const [asking, setAsking] = useState(false);
  const moves = unfinished?.moves_known ?? 0;
  return {
    ask: moves >= MOVES_WORTH_ASKING ? () => setAsking(true) : start,
    question: asking && (
      <RestartQuestion
        warning={`The ${moves} moves of your unfinished game will be lost.`}
        onRestart={start}
        onClose={() => setAsking(false)}
      />
    ),
  };
}
