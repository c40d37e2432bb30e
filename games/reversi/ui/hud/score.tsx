// Both sides' discs and moves, whose turn it is, and the points.
import { useRef } from "preact/hooks";
import { classes } from "../../../../web/widgets/button.tsx";
import { Star } from "../../../../web/widgets/icon.tsx";
import { counted, titled } from "../../../../web/words.ts";
import { Marble } from "../art.tsx";
import { Face } from "../ladder/face.tsx";
import type { Control, Panel, Side } from "../messages.gen.ts";
import { figure, nameOf, SIDES, signed } from "../names.ts";

/** A side with no more moves than this is close to passing. */
const FEW_MOVES = 2;

const FEW_SECONDS = 20;

function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Plate({ panel, side }: { panel: Panel; side: Side }) {
  const { discs, moves, seconds } = panel[side];
  const name = nameOf(panel, side);
  const live = !panel.outcome;
  const isComputer = side !== panel.side && !panel.two_players && !panel.online && !panel.puzzle;
  const time = seconds === null ? "" : `, ${clockText(seconds)} left`;
  return (
    <div
      class={classes("rv-plate", `rv-${side}`, live && panel.turn === side && "rv-to-move")}
      role="img"
      aria-label={`${name}, ${side}: ${counted(discs, "disc")}, ${counted(moves, "move")}${time}`}
    >
      <Marble side={side} />
      {isComputer && <Face rung={panel.opponent} />}
      <small class="rv-name">{name}</small>
      <b key={discs} class="rv-discs">
        {discs}
      </b>
      <span class={classes("rv-moves", live && moves <= FEW_MOVES && "rv-few")}>
        <b key={moves}>{moves}</b>
        <small>{moves === 1 ? "move" : "moves"}</small>
      </span>
      {seconds !== null && (
        <b class={classes("rv-clock", seconds <= FEW_SECONDS && "rv-late")}>{clockText(seconds)}</b>
      )}
    </div>
  );
}

function Points({ points }: { points: number }) {
  const last = useRef({ points, change: 0 });
  if (last.current.points !== points) {
    last.current = { points, change: points - last.current.points };
  }
  const { change } = last.current;
  return (
    <p class="rv-points" role="img" aria-label={counted(points, "point")}>
      {change !== 0 && (
        <small key={points} class={change > 0 ? "rv-gain" : "rv-loss"}>
          {signed(change)}
        </small>
      )}
      <Star />
      {figure(points)}
    </p>
  );
}

function turnText(panel: Panel): string {
  if (panel.outcome) return "Game over";
  const { online, turn } = panel;
  if (online)
    return online.onlooking || turn !== panel.side ? `${titled(turn)}'s turn` : "Your turn";
  if (panel.thinking) return "Thinking";
  return panel.two_players ? `${titled(panel.turn)}'s turn` : "Your turn";
}

/** Who wins a fight whose marbles end level. */
function ControlLead({ control: { leader, by_corners, lead } }: { control: Control }) {
  const part = by_corners ? "Corners" : "Edges";
  const told = leader ? `${leader} leads on ${part.toLowerCase()} by ${lead}` : "level";
  return (
    <p class="rv-mode rv-control" role="img" aria-label={`Control: ${told}`}>
      {leader && <Marble side={leader} />}
      {leader ? `${part} +${lead}` : "Edges level"}
    </p>
  );
}

export function Score({ panel }: { panel: Panel }) {
  return (
    <>
      <div class="rv-plates">
        {SIDES.map((side) => (
          <Plate key={side} panel={panel} side={side} />
        ))}
      </div>
      <div class="rv-status">
        {panel.control && !panel.puzzle ? (
          <ControlLead control={panel.control} />
        ) : (
          <p class="rv-mode">{panel.puzzle?.title ?? titled(panel.mode)}</p>
        )}
        <p class="rv-turn">
          {!panel.outcome && <Marble side={panel.turn} />}
          {turnText(panel)}
          {panel.thinking && (
            <span class="rv-dots">
              <i />
              <i />
              <i />
            </span>
          )}
        </p>
        {panel.points !== null && <Points points={panel.points} />}
        {panel.online?.match_game && (
          <p class="rv-mode rv-points">Game {panel.online.match_game}</p>
        )}
        {panel.tried_again && <p class="rv-mode rv-points">Retry</p>}
      </div>
    </>
  );
}
