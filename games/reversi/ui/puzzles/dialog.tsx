// The ways into puzzles under one rule set.
import { useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { titled } from "../../../../web/words.ts";
import { RatingGraph } from "../ladder/rating.tsx";
import type { Ladder } from "../messages.gen.ts";
import { type PuzzleSource, startPuzzle } from "./start.ts";

export function PuzzlesDialog({ ladder, onClose }: { ladder: Ladder; onClose(): void }) {
  const match = useMatch();
  const { rating, solved, count, lessons, lessons_done, blunders } = ladder.puzzles;
  const start = (source: PuzzleSource) => (): void => startPuzzle(match, ladder.mode, source);
  const learns = lessons_done < lessons;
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
