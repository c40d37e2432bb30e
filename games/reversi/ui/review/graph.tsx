// The lead through a game, with its errors marked. It is also the slider that picks a move.
import type { TargetedPointerEvent } from "preact";
import { claimPress } from "../../../../web/input/gestures.ts";
import { classes } from "../../../../web/widgets/button.tsx";
import type { ReviewedMove, Verdict } from "../messages.gen.ts";

/** A tap this close to a marked error, in CSS pixels, means that error. */
const SNAP_PIXELS = 9;
/** The share of the height that a full lead rises above the middle, leaving room for a mark. */
const REACH = 0.42;
const MOVES_A_TICK = 10;

/** A circle, a triangle or a cross. */
export function Mark({ verdict }: { verdict: Verdict }) {
  return <i class={`rv-mark rv-${verdict}`} />;
}

interface GraphProps {
  moves: readonly ReviewedMove[];
  scale: number;
  at: number;
  /** What a screen reader says of `at`. */
  caption: string;
  /** Other moves' errors are marked smaller. */
  isOwn(move: ReviewedMove): boolean;
  onPick(at: number): void;
}

export function Graph({ moves, scale, at, caption, isOwn, onPick }: GraphProps) {
  const count = Math.max(1, moves.length);
  const leads = [moves[0]?.lead === null ? null : 0, ...moves.map(({ lead }) => lead)];
  const fullest = Math.max(1, scale, ...leads.map((lead) => Math.abs(lead ?? 0)));
  // The square root keeps a small lead visible beside a rout.
  const depthOf = (lead: number): number =>
    0.5 - REACH * Math.sign(lead) * Math.sqrt(Math.abs(lead) / fullest);
  const placeOf = (index: number) => ({
    left: `${(100 * index) / count}%`,
    top: `${100 * depthOf(leads[index] ?? 0)}%`,
  });
  const curve = leads.flatMap((lead, index) => (lead === null ? [] : `${index},${depthOf(lead)}`));
  const area = `${leads.findIndex((lead) => lead !== null)},.5 ${curve.join(" ")} ${count},.5`;
  const errors = [...moves.entries()].filter(([, { verdict }]) => verdict !== "sound");

  const pickUnder = (event: TargetedPointerEvent<HTMLElement>, snap: number): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const under = ((event.clientX - left) / width) * count;
    const [nearest] = errors
      .map(([index]) => index)
      .filter((index) => (Math.abs(index - under) * width) / count < snap)
      .sort((a, b) => Math.abs(a - under) - Math.abs(b - under));
    onPick(nearest ?? Math.round(under));
  };
  const onDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    claimPress();
    if (!event.isPrimary || event.button !== 0) return;
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    pickUnder(event, SNAP_PIXELS);
  };
  const onMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    const dragging = event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId);
    if (dragging) pickUnder(event, 0);
  };
  return (
    <div class="rv-graph" onPointerDown={onDown} onPointerMove={onMove}>
      <svg viewBox={`0 0 ${count} 1`} preserveAspectRatio="none" aria-hidden="true">
        <linearGradient id="rv-lead" gradientUnits="userSpaceOnUse" x2="0" y2="1">
          <stop offset=".1" stop-color="#ffeb3b" />
          <stop offset=".5" stop-color="#e8b30c" />
          <stop offset=".5" stop-color="#1468c4" />
          <stop offset=".9" stop-color="#45aaff" />
        </linearGradient>
        <polygon points={area} fill="url(#rv-lead)" />
        <path d={`M0 .5H${count}M${at} 0V1`} />
        <polyline points={curve.join(" ")} />
      </svg>
      {Array.from({ length: Math.ceil(count / MOVES_A_TICK) - 1 }, (_, tick) => (
        <small
          key={tick}
          style={{ left: placeOf(MOVES_A_TICK * (tick + 1)).left }}
          aria-hidden="true"
        >
          {MOVES_A_TICK * (tick + 1)}
        </small>
      ))}
      <small class="rv-fullest" aria-hidden="true">
        ±{Math.round(Math.max(1, scale, ...moves.map(({ margin }) => margin)))}
      </small>
      {errors.map(([index, move]) => (
        <span key={index} class={classes(!isOwn(move) && "rv-theirs")} style={placeOf(index)}>
          <Mark verdict={move.verdict} />
        </span>
      ))}
      <span class="rv-here" style={placeOf(at)} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={caption}
        data-first
        max={moves.length}
        value={at}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
