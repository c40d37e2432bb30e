// Counts a result's points up, line by line.
import { useEffect, useState } from "preact/hooks";
import type { Play } from "../../../../web/play/play.ts";
import { settings } from "../../../../web/settings/settings.ts";

const STEP_MS = 70;
const STEPS_A_LINE = 4;

/** How many of the `lines` have been counted; the one being counted is the fraction. */
export function useTally(play: Play, lines: number): number {
  const steps = lines * STEPS_A_LINE;
  const [step, setStep] = useState(settings.value.reduced_motion ? steps : 0);
  useEffect(() => {
    if (step >= steps) return;
    const timer = setTimeout(() => {
      play.sound("tally", 1 + (0.5 * step) / steps);
      setStep(step + 1);
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [play, step, steps]);
  return step / STEPS_A_LINE;
}
