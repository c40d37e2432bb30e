// A finished game, move by move.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { topMenu } from "../../../../web/input/menus.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { useBack, useListener } from "../../../../web/widgets/effects.ts";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { again, back, warning } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { counted, titled } from "../../../../web/words.ts";
import { Marble } from "../art.tsx";
import { CopyButton } from "../copy.tsx";
import { BoardWindow, newGame, type PanelProps, useTell } from "../hooks.tsx";
import * as icons from "../icons.ts";
import type { Menu as MenuData, ReviewedMove } from "../messages.gen.ts";
import { Tool } from "../tool.tsx";
import { useGuardedStart } from "../unfinished.tsx";
import { useKeptBlunders } from "./blunders.ts";
import { leadCaption, moveCaption } from "./captions.ts";
import { Graph, Mark } from "./graph.tsx";
import { opened, useLastingReview } from "./open.ts";

const ERRORS = ["slip", "mistake", "blunder"] as const;
/** Each button, its key, and the moves that it goes by. */
const STEPS = [
  { label: "First move", icon: icons.first, key: "Home", by: -Infinity },
  { label: "Previous move", icon: icons.previous, key: "ArrowLeft", by: -1 },
  { label: "Next move", icon: icons.next, key: "ArrowRight", by: 1 },
  { label: "Last move", icon: icons.last, key: "End", by: Infinity },
];

/** These keys step wherever the focus is, so the menu never sees them. */
function useStepKeys(step: (by: number) => void): void {
  const onKey = (event: KeyboardEvent): void => {
    const found = STEPS.find(({ key }) => key === event.code);
    if (!found || event.altKey || event.metaKey || !topMenu()?.matches(".rv-review")) return;
    event.preventDefault();
    event.stopPropagation();
    step(found.by);
  };
  useListener("keydown", onKey, true);
}

/** A list where the screen has room for one, and otherwise a button that opens it. */
function Noticed({ noticed }: { noticed: readonly string[] }) {
  const [open, setOpen] = useState(false);
  const list = (
    <ul class="rv-noticed" aria-label="What the computer noticed">
      {noticed.map((sentence) => (
        <li key={sentence}>
          <Icon shape={icons.eye} />
          {sentence}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Tool name="Noticed" class="rv-notes" icon={icons.eye} onPress={() => setOpen(true)} />
      {list}
      {open && (
        <Dialog title="Your habits" class="failure" onClose={() => setOpen(false)}>
          {list}
        </Dialog>
      )}
    </>
  );
}

function Legend({ own }: { own: readonly ReviewedMove[] }) {
  return (
    <ul class="rv-legend" aria-label={own[0] && `${titled(own[0].side)}'s errors`}>
      {ERRORS.map((error) => (
        <li key={error}>
          <Mark verdict={error} />
          {counted(own.filter(({ verdict }) => verdict === error).length, error)}
        </li>
      ))}
    </ul>
  );
}

interface ReviewProps extends PanelProps {
  menu: MenuData | null;
  onClose(): void;
  /** Stands in for the button that tries a move again, which would leave a room. */
  children?: ComponentChildren;
}

export function ReviewScreen({ panel, menu, onClose, children }: ReviewProps) {
  const match = useMatch();
  const tell = useTell();
  const { review, pasted, two_players } = panel;
  const [length] = useState(panel.moves_played);
  // The panel follows a frame later, and presses within that frame must add up.
  const [at, setAt] = useState(
    pasted && opened.value.at >= 0 ? Math.min(length, opened.value.at) : length,
  );
  useLastingReview(panel, at);
  const puzzles = useKeptBlunders(review?.blunders);
  useLayoutEffect(() => tell({ kind: "review", index: at }), [at]);
  const within = (index: number): number => Math.min(length, Math.max(0, index));
  const step = (by: number): void => setAt((from) => within(from + by));
  useStepKeys(step);
  useBack(onClose);

  const moves = review?.moves ?? [];
  const move = moves[at];
  const caption = moveCaption({ moves, retry: review?.retry ?? null }, at);
  const players = pasted ? opened.value : { yellow: "", blue: "" };
  // Between two people, the header counts the errors of whoever made the move that is shown.
  const both = two_players || !!panel.online?.onlooking;
  const judged = both ? (move ?? moves.at(-1))?.side : panel.side;
  const isOwn = ({ side }: ReviewedMove): boolean => both || side === panel.side;
  const errors = moves.flatMap((one, index) =>
    isOwn(one) && one.verdict !== "sound" ? index : [],
  );
  const nextError = errors.find((index) => index > at) ?? errors[0];
  const retry = (): void => {
    if (!review || review.retry === null) return;
    const seats = {
      ...panel,
      side: review.retry_side,
      two_players: pasted ? opened.value.shared : two_players,
    };
    match.start(panel.mode, panel.level, {
      ...newGame(seats),
      moves: review.retry,
      retry_of: panel.moves,
    });
  };
  const { ask, question } = useGuardedStart(menu?.unfinished, retry);
  const swapsSides = !two_players && review?.retry != null && review.retry_side !== panel.side;
  return (
    <Menu class="overlay rv-split rv-review">
      <header class="rv-head">
        <Button
          label={pasted ? "Menu" : "Back to the result"}
          round
          back
          icon={back}
          onPress={onClose}
        />
        <div>
          <h1>
            {both && judged && <Marble side={judged} />}
            <span>{(judged && players[judged]) || "Review"}</span>
          </h1>
          {review?.weighed ? (
            <Legend own={moves.filter(({ side }) => side === judged)} />
          ) : (
            <p class="rv-legend">
              Weighing moves: {moves.filter(({ lead }) => lead !== null).length} of {length}
            </p>
          )}
        </div>
        <CopyButton panel={panel} />
      </header>
      <BoardWindow />
      <div class="rv-sheet">
        <p class="rv-caption" role="status">
          {move && <Marble side={move.side} />}
          <b>{caption}</b>

          <small>
            {review && leadCaption(review, players)}
            {puzzles.some((kept) => kept.moves === review?.retry) && ". Now a puzzle"}
          </small>
        </p>{" "}
        <div class="rv-chart">
          <Marble side="yellow" />
          <Marble side="blue" />
          <Graph
            {...{ moves, at, caption, isOwn }}
            scale={review?.scale ?? 0}
            onPick={(index) => setAt(within(index))}
          />
        </div>
        <div class="rv-row rv-steps">
          {STEPS.map(({ label, icon, by }) => (
            <Button
              key={label}
              label={label}
              disabled={within(at + by) === at}
              icon={icon}
              onPress={() => step(by)}
            />
          ))}
        </div>
        <div class="rv-row rv-actions">
          <Button
            disabled={nextError === undefined}
            icon={warning}
            onPress={() => setAt(nextError ?? at)}
          >
            Next mistake
          </Button>
          {children ?? (
            <Button
              tone="gold"
              disabled={!review || review.retry === null}
              icon={again}
              onPress={ask}
            >
              {swapsSides ? `Try it as ${review.retry_side}` : "Try it again"}
            </Button>
          )}
          {!!review?.noticed.length && <Noticed noticed={review.noticed} />}
        </div>
      </div>
      {question}
    </Menu>
  );
}
