// Counts a result's points up, line by line.
import { useState } from "preact/hooks";
import { useSound } from "../../../../web/play/hooks.ts";
import { settings } from "../../../../web/settings/settings.ts";
import { useTimeout } from "../../../../web/widgets/effects.ts";

const STEP_MS = 70;
const STEPS_A_LINE = 4;

/** How many of the `lines` have been counted; the one being counted is the fraction. */
export function useTally(lines: number): number {
  const sound = useSound();
  const steps = lines * STEPS_A_LINE;
  const [step, setStep] = useState(settings.value.reduced_motion ? steps : 0);
  const count = (): void => {
    sound("tally", 1 + (0.5 * step) / steps);
    setStep(step + 1);
  };
  useTimeout(count, STEP_MS, Math.max(0, steps - step));
  return step / STEPS_A_LINE;
}
