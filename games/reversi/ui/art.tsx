// Small drawings: a marble, a rule set's diagram and a rank's medal.
import { memo } from "../../../web/widgets/memo.ts";
import type { Mode, Side } from "./messages.gen.ts";

export const Marble = memo(({ side }: { side: Side }) => <i class={`rv-marble rv-${side}`} />);

/** One position under each rule set: `+` is the marble just placed, and `f` one that it flips. */
const DIAGRAMS: Record<Mode, readonly string[]> = {
  fight: ["+fby", "b...", "y..."],
  brawl: ["+fby", "f...", "y..."],
  classic: ["+ffy", "f...", "y..."],
};
const PIECES: Record<string, string> = {
  y: "rv-yellow",
  b: "rv-blue",
  "+": "rv-yellow rv-placed",
  f: "rv-flipping",
};

export function Diagram({ mode }: { mode: Mode }) {
  return (
    <span class="rv-diagram" aria-hidden="true">
      {[...DIAGRAMS[mode].join("")].map((sign, tile) => (
        <span key={tile}>{PIECES[sign] && <i class={`rv-marble ${PIECES[sign]}`} />}</span>
      ))}
    </span>
  );
}

const METALS = ["bronze", "silver", "gold", "pearl"];

/** Its metal improves as `number` climbs toward `of`. */
export function Medal({ number, of }: { number: number; of: number }) {
  const metal = METALS[Math.floor(((number - 1) * METALS.length) / of)];
  return (
    <span class={`rv-medal rv-${metal}`} aria-hidden="true">
      <b>{number}</b>
    </span>
  );
}
