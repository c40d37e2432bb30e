// How a game ended, beside its final board, and the way into its review.
import { useEffect, useState } from "preact/hooks";
import { useMatch, useSound } from "../../../../web/play/hooks.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Star } from "../../../../web/widgets/icon.tsx";
import { again, home } from "../../../../web/widgets/icons.ts";
import { CopyButton } from "../copy.tsx";
import { newGame, type PanelProps, useTell } from "../hooks.tsx";
import { graph } from "../icons.ts";
import { Face } from "../ladder/face.tsx";
import { ladderOf, RatingChange } from "../ladder/rating.tsx";
import type { Menu as MenuData, OpponentCard, Summary } from "../messages.gen.ts";
import { signed } from "../names.ts";
import { pick, rivalOf } from "../picks.ts";
import { PuzzleResult } from "../puzzles/result.tsx";
import { longRecord, RankProgress, rankAt } from "../rank.tsx";
import { returnToReview } from "../review/open.ts";
import { ReviewScreen } from "../review/review.tsx";
import { Tool } from "../tool.tsx";
import { useTally } from "./tally.ts";
import { endingOf, Verdict } from "./verdict.tsx";

function Lines({ result, tally }: { result: Summary; tally: number }) {
  return (
    <ul class="rv-lines">
      {result.lines.map(({ label, count, points }, index) => (
        <li key={label} class={classes(tally <= index && "rv-waiting")}>
          {label} {count > 0 && <small>×{count}</small>}{" "}
          <b class={points < 0 ? "rv-loss" : "rv-gain"}>
            {signed(Math.round(points * Math.min(1, Math.max(0, tally - index))))}
          </b>
        </li>
      ))}
    </ul>
  );
}

interface OutcomeProps extends PanelProps {
  result: Summary;
  /** Null unless the game went into the save. */
  menu: MenuData | null;
  tally: number;
  promoted: boolean;
  onReview(): void;
}

function Outcome({ panel, result, menu, tally, promoted, onReview }: OutcomeProps) {
  const match = useMatch();
  const { lines } = result;
  const counted = Math.round((result.points * tally) / Math.max(1, lines.length));
  const ladder = ladderOf(menu, panel.mode);
  const rival = ladder?.opponents[panel.opponent - 1];
  const fits = ladder?.fits === panel.opponent ? undefined : ladder?.opponents[ladder.fits - 1];
  const meet = (card: OpponentCard): void => {
    pick(rivalOf(card));
    match.start(panel.mode, card.level, newGame({ ...panel, ...rivalOf(card) }));
  };
  return (
    <Verdict panel={panel} {...endingOf(panel, result)}>
      {lines.length > 0 && (
        <div class="rv-earned">
          <Lines result={result} tally={tally} />
          <p class="rv-total">
            <Star />
            <b>{signed(counted)}</b> <small>points</small>
          </p>
        </div>
      )}
      {menu && (
        <div class={classes("rv-climb", promoted && "rv-promoted")}>
          <RankProgress
            ranks={menu.ranks}
            points={Math.max(0, menu.points - result.points + counted)}
          />
          <p role="status">{promoted && "New rank!"}</p>
        </div>
      )}
      {ladder && rival && (
        <p class="rv-against">
          {panel.rated && <RatingChange label="Rating" rating={ladder.rating} />}{" "}
          <span>
            Against {rival.name}: {longRecord(rival.record)}
          </span>
        </p>
      )}
      {panel.retry && (
        <Button icon={graph} onPress={() => returnToReview(match, panel)}>
          Back to the first review
        </Button>
      )}
      <div class="rv-row">
        <Tool name="Menu" back icon={home} onPress={() => match.quit()} />
        {fits && panel.rated ? (
          <Button class="rv-tool rv-offer" tone="green" onPress={() => meet(fits)}>
            <Face rung={fits.rung} />
            <small>Play {fits.name}</small>
          </Button>
        ) : (
          <CopyButton panel={panel} />
        )}
        <Tool name="Review" icon={graph} onPress={onReview} />
        <Button
          class="rv-again"
          tone="gold"
          first
          icon={again}
          onPress={() => match.start(panel.mode, panel.level, newGame(panel))}
        >
          Again
        </Button>
      </div>
    </Verdict>
  );
}

function gainsRank({ ranks, points }: MenuData, earned: number): boolean {
  return earned > 0 && rankAt(ranks, points) !== rankAt(ranks, points - earned);
}

export function Result({ panel, menu }: PanelProps & { menu: MenuData | null }) {
  const match = useMatch();
  const tell = useTell();
  const sound = useSound();
  const { result, pasted } = panel;
  const [reviewing, setReviewing] = useState(false);
  const lines = result?.lines.length ?? 0;
  const tally = useTally(lines);
  const saved = lines > 0 && match.unsaved === null ? menu : null;
  const promoted = !!saved && tally === lines && gainsRank(saved, result?.points ?? 0);
  useEffect(() => {
    if (promoted) sound("rank");
  }, [promoted]);

  const closeReview = (): void => {
    tell({ kind: "close_review" });
    setReviewing(false);
  };
  if (!result) return null;
  if (panel.puzzle) return <PuzzleResult {...{ panel, menu }} card={panel.puzzle} />;
  if (pasted || reviewing) {
    return (
      <ReviewScreen {...{ panel, menu }} onClose={pasted ? () => match.quit() : closeReview} />
    );
  }
  return (
    <Outcome
      {...{ panel, result, tally, promoted }}
      menu={saved}
      onReview={() => setReviewing(true)}
    />
  );
}
