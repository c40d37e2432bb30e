// The buttons of a game in play. The pause dialog repeats those that have no gamepad button.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useMatch } from "../../../../web/play/hooks.ts";
import { RestartQuestion } from "../../../../web/play/pause.tsx";
import { Button } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { again, pause } from "../../../../web/widgets/icons.ts";
import { titled } from "../../../../web/words.ts";
import { CopyButton } from "../copy.tsx";
import {
  isWorthAsking,
  MOVES_WORTH_ASKING,
  movesLost,
  newGame,
  type PanelProps,
  useTell,
} from "../hooks.tsx";
import { graph, hint, next, redo, undo } from "../icons.ts";
import { LevelToggle } from "../level-toggle.tsx";
import { HelpButton } from "../menu/help.tsx";
import type { Level, Panel, PuzzleCard } from "../messages.gen.ts";
import { pick, type Rival, rivalOf } from "../picks.ts";
import { startPuzzle } from "../puzzles/start.ts";
import { returnToReview } from "../review/open.ts";
import { Tool } from "../tool.tsx";
import { Key } from "./tips.tsx";

const TOOLS = ["undo", "redo", "hint"] as const;
const HALVES = "Halves this game's points, and leaves it unrated";
const TOOL_ICONS = { undo, redo, hint };

type Opponent = Rival & Pick<Panel, "two_players">;

/** Gives the difficulty toggle, a reset, and the question that either may raise. */
function useNewGame({ panel }: PanelProps) {
  const match = useMatch();
  const [asked, setAsked] = useState<Opponent | null>(null);
  const start = (opponent: Opponent): void => {
    if (!match.practice) pick(opponent);
    match.start(panel.mode, opponent.level, newGame({ ...opponent, side: panel.side }));
  };
  const ask = (opponent: Opponent): void => {
    const fewest = opponent.two_players === panel.two_players ? MOVES_WORTH_ASKING : 1;
    (isWorthAsking(panel, fewest) ? setAsked : start)(opponent);
  };
  const changeTo = (level: Level): void => {
    const other = { level, opponent: 0, two_players: false };
    // A game that is being tried again earns nothing, so it can change hands as it stands.
    const going = { moves: panel.moves, retry_of: panel.retry?.of ?? "" };
    if (!panel.tried_again || panel.two_players) ask(other);
    else match.start(panel.mode, level, { ...newGame({ ...panel, ...other }), ...going });
  };
  const level = panel.two_players ? null : panel.level;
  const changed = asked && !asked.two_players && asked.level !== level && asked.level;
  const change = changed ? `${titled(changed)} starts a new game. ` : "";
  const same = rivalOf({ level: panel.level, rung: panel.opponent });
  return {
    reset: () => ask({ ...same, two_players: panel.two_players }),
    toggle: <LevelToggle level={level} onPick={(other) => other !== level && changeTo(other)} />,
    question: asked && (
      <RestartQuestion
        warning={change + movesLost(panel)}
        onRestart={() => start(asked)}
        onClose={() => setAsked(null)}
      />
    ),
  };
}

/** Enter and Space press the button that Tab has reached, and place no marble. */
function keepPressKeys(event: KeyboardEvent): void {
  if (event.key === "Enter" || event.key === " ") event.stopPropagation();
}

export function Below({ children }: { children: ComponentChildren }) {
  return (
    <nav
      class="rv-below"
      aria-label="Game"
      onKeyDown={keepPressKeys}
      // A clicked button must not keep the focus, and with it those keys.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </nav>
  );
}

export function Controls({ panel }: PanelProps) {
  const match = useMatch();
  const tell = useTell();
  const { reset, toggle, question } = useNewGame({ panel });
  return (
    <>
      <Below>
        <div class="rv-tools">
          {TOOLS.map((kind) => (
            <Button
              key={kind}
              class="rv-tool"
              label={titled(kind)}
              title={panel.rated && kind !== "redo" ? HALVES : undefined}
              disabled={!panel[`can_${kind}`]}
              onPress={() => tell({ kind })}
            >
              <Icon shape={TOOL_ICONS[kind]} />
              <small>{titled(kind)}</small>
              <Key action={kind} />
              {panel.rated && kind !== "redo" && <i class="rv-halves" data-mark="½" />}
            </Button>
          ))}
          {panel.retry ? (
            <Tool
              name="Review"
              label="Back to the review"
              icon={graph}
              onPress={() => returnToReview(match, panel)}
            />
          ) : (
            <CopyButton panel={panel} />
          )}
          <Button class="rv-tool" back onPress={() => match.pause()}>
            <Icon shape={pause} />
            <small>Pause</small>
          </Button>
        </div>
        <div class="rv-restart">
          <Button class="rv-tool" onPress={reset}>
            <Icon shape={again} />
            <small>Reset</small>
          </Button>
          {toggle}
        </div>
      </Below>
      {question}
    </>
  );
}

export function PuzzleControls({ panel, card }: PanelProps & { card: PuzzleCard }) {
  const match = useMatch();
  const skip = (): void => startPuzzle(match, panel.mode, "next", card.moves);
  return (
    <Below>
      <div class="rv-tools">
        <Tool name="Skip" icon={next} onPress={skip} />
        <CopyButton panel={panel} />
        <Tool name="Pause" back icon={pause} onPress={() => match.pause()} />
      </div>
    </Below>
  );
}

export function Paused({ panel }: PanelProps) {
  const { toggle, question } = useNewGame({ panel });
  return (
    <>
      {!panel.puzzle && toggle}
      <div class="rv-row">
        <HelpButton />
        <CopyButton panel={panel} />
      </div>
      {question}
    </>
  );
}
