// The ways into puzzles under one rule set.
import { useEffect, useState } from "preact/hooks";
import { useData, useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { titled } from "../../../../web/words.ts";
import { puzzlesFile } from "../data.ts";
import { useSave } from "../hooks.tsx";
import { RatingGraph } from "../ladder/rating.tsx";
import type { Ladder } from "../messages.gen.ts";
import { type PuzzleSource, startPuzzle } from "./start.ts";

interface PuzzlesProps {
  ladder: Ladder;
  onClose(): void;
}

/** Stands in until the rule set's puzzles have come, and the menu has counted them. */
function Fetching({ ladder: { mode }, onClose }: PuzzlesProps) {
  const match = useMatch();
  const data = useData();
  const save = useSave();
  const round = match.round.value;
  const [opened] = useState(round);
  useEffect(() => {
    // The player has given up on a failed download.
    if (round !== opened) return onClose();
    const showing = new AbortController();
    void data.need(puzzlesFile(mode), showing.signal).then((bytes) => bytes && save.refresh());
    return () => showing.abort();
  }, [mode, round]);
  return (
    <Dialog title={`${titled(mode)} puzzles`} class="rv-puzzles" onClose={onClose}>
      <p role="status">Loading the puzzles…</p>
    </Dialog>
  );
}

export function PuzzlesDialog({ ladder, onClose }: PuzzlesProps) {
  const match = useMatch();
  const { rating, solved, count, lessons, lessons_done, blunders } = ladder.puzzles;
  const start = (source: PuzzleSource) => (): void => startPuzzle(match, ladder.mode, source);
  const learns = lessons_done < lessons;
  if (count === 0) return <Fetching ladder={ladder} onClose={onClose} />;
  return (
    <Dialog title={`${titled(ladder.mode)} puzzles`} class="rv-puzzles" onClose={onClose}>
      <RatingGraph label="Your puzzle rating" rating={rating} unit="puzzle" />
      {lessons > 0 && (
        <Button tone={learns ? "gold" : "blue"} first={learns} onPress={start("course")}>
          Learn to force a pass{" "}
          <small>
            {lessons_done} of {lessons} lessons
          </small>
        </Button>
      )}
      <Button tone={learns ? "blue" : "gold"} first={!learns} onPress={start("rated")}>
        Solve a puzzle{" "}
        <small>
          {solved} of {count} solved
        </small>
      </Button>
      {blunders > 0 ? (
        <Button onPress={start("own")}>
          Put a blunder right <small>{blunders} waiting</small>
        </Button>
      ) : (
        <p>Review a game of yours, and its blunders become puzzles here.</p>
      )}
    </Dialog>
  );
}
