// After a try at a puzzle, while best play goes on beside it.
import { useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { again, home, play } from "../../../../web/widgets/icons.ts";
import { type PanelProps, useTell } from "../hooks.tsx";
import { hint } from "../icons.ts";
import { ladderOf, lastChange, RatingChange } from "../ladder/rating.tsx";
import type { Menu, PuzzleCard } from "../messages.gen.ts";
import { Verdict } from "../result/verdict.tsx";
import { Tool } from "../tool.tsx";
import { startPuzzle } from "./start.ts";

interface PuzzleResultProps extends PanelProps {
  card: PuzzleCard;
  menu: Menu | null;
}

export function PuzzleResult({ panel, card, menu }: PuzzleResultProps) {
  const match = useMatch();
  const tell = useTell();
  const solved = panel.outcome === "win";
  const progress = match.unsaved === null ? ladderOf(menu, panel.mode)?.puzzles : undefined;
  // A miss in another tab is the try that counts.
  const missedElsewhere = solved && progress && lastChange(progress.rating) < 0;
  const retry = (): void => startPuzzle(match, panel.mode, "again", card.moves);
  const next = (): void => startPuzzle(match, panel.mode, "next", card.moves);
  const headline = solved ? "Solved!" : card.shows_answer ? "The answer" : "Not that one";
  return (
    <Verdict panel={panel} headline={headline} won={solved} reason={card.verdict || "…"}>
      <p class="rv-against">
        {card.rated && progress && !missedElsewhere ? (
          <RatingChange label="Your puzzle rating" rating={progress.rating} />
        ) : (
          card.title
        )}
      </p>
      <div class="rv-row">
        <Tool name="Menu" back icon={home} onPress={() => match.quit()} />
        {!solved && <Tool name="Answer" icon={hint} onPress={() => tell({ kind: "answer" })} />}
        {!solved && <Tool name="Try again" first icon={again} onPress={retry} />}
        <Button class="rv-again" tone="gold" first={solved} icon={play} onPress={next}>
          Next
        </Button>
      </div>
    </Verdict>
  );
}
