// How a game ended, beside its final board, and the way into its review.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { useMatch, useSound } from "../../../../web/play/hooks.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Icon, Star } from "../../../../web/widgets/icon.tsx";
import { again, home, trophy } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { titled } from "../../../../web/words.ts";
import { Marble } from "../art.tsx";
import { CopyButton } from "../copy.tsx";
import { BoardWindow, newGame, type PanelProps, useTell } from "../hooks.tsx";
import { graph } from "../icons.ts";
import type { Menu as MenuData, Panel, Summary } from "../messages.gen.ts";
import { signed } from "../names.ts";
import { longRecord, RankProgress, rankAt, recordOf } from "../rank.tsx";
import { ReviewScreen } from "../review/review.tsx";
import { Tool } from "../tool.tsx";
import { useTally } from "./tally.ts";

function headline({ two_players, side, level, online }: Panel, { winner }: Summary): string {
  if (!winner) return "Draw";
  if (two_players) return `${titled(winner)} wins!`;
  return winner === side && !online?.onlooking
    ? "You win!"
    : `${online?.[winner] ?? titled(level)} wins`;
}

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

interface VerdictProps extends PanelProps {
  result: Summary;
  children: ComponentChildren;
}

/** The headline and the final board, over a sheet that begins with the reason. */
export function Verdict({ panel, result, children }: VerdictProps) {
  const { winner } = result;
  useLayoutEffect(guardAgainstMashing, []);
  const neutral = panel.two_players || !!panel.online?.onlooking;
  const own = neutral ? "yellow" : panel.side;
  const other = own === "yellow" ? "blue" : "yellow";
  const won = winner !== null && (panel.two_players || (!neutral && winner === panel.side));
  return (
    <Menu class={classes("overlay rv-split rv-result", won && "rv-won")}>
      <header class="rv-verdict">
        <h1>
          {won && <Icon shape={trophy} />}
          <span>{headline(panel, result)}</span>
        </h1>
        <p
          class="rv-final"
          role="img"
          aria-label={`Yellow ${panel.yellow.discs}, blue ${panel.blue.discs}`}
        >
          <Marble side={own} />
          {panel[own].discs} – {panel[other].discs}
          <Marble side={other} />
        </p>
      </header>
      <BoardWindow />
      <div class="rv-sheet">
        <p class="rv-reason">{result.reason}</p>
        {children}
      </div>
    </Menu>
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
  const record = menu && recordOf(menu, panel.mode, panel.level);
  return (
    <Verdict panel={panel} result={result}>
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
      {record && (
        <p class="rv-against">
          Against {titled(panel.level)}: {longRecord(record)}
        </p>
      )}
      <div class="rv-row">
        <Tool name="Menu" back icon={home} onPress={() => match.quit()} />
        <CopyButton panel={panel} />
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
  const [reviewing, setReviewing] = useState(pasted);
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
  if (reviewing) {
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
