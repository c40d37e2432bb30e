// Small displays of a number, for HUDs and menus.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes, type Tone } from "./button.tsx";

/** At most five characters, so that a counter keeps its size. */
export function shortNumber(value: number): string {
  if (value < 100_000) return String(value);
  return value < 10_000_000 ? `${Math.floor(value / 1000)}k` : `${Math.floor(value / 1e6)}M`;
}

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

interface CounterProps {
  label: string;
  icon: ComponentChildren;
  value: string | number;
}

/** An icon and a number, which hops when it changes. */
export function Counter({ label, icon, value }: CounterProps) {
  const text = typeof value === "number" ? shortNumber(value) : value;
  return (
    <div class="counter" role="img" aria-label={`${label}: ${text}`}>
      {icon}
      <span key={text} class="inked">
        {text}
      </span>
    </div>
  );
}

interface BarProps {
  label: string;
  /** 0 to 1. */
  fill: number;
  tone: Tone;
  class?: string;
  children?: ComponentChildren;
}

/** How long the trail of a loss takes to catch up; see widgets.css. */
const TRAIL_MS = 750;

export function Bar({ label, fill, tone, children, ...rest }: BarProps) {
  const percent = Math.ceil(100 * Math.min(1, Math.max(0, fill)));
  // A gain's trail would be hidden under the fill, and would still cost each frame some time.
  const last = useRef({ percent, fell: -Infinity }).current;
  if (percent < last.percent) last.fell = performance.now();
  last.percent = percent;
  return (
    <div
      class={classes("bar", `tone-${tone}`, rest.class)}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      style={{ "--fill": `${percent}%` }}
    >
      <i class={classes(performance.now() - last.fell < TRAIL_MS && "trailing")} />
      <span class="inked">{children}</span>
    </div>
  );
}

export function Pips({ rank, of }: { rank: number; of: number }) {
  return (
    <span class="pips" role="img" aria-label={`Rank ${rank} of ${of}`}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={classes(index < rank && "lit")} />
      ))}
    </span>
  );
}
