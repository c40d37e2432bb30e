// Asks for a game's orientation, and hints at it where the browser will not turn the screen.

import { useEffect, useState } from "preact/hooks";
import { watch } from "../watch.ts";
import { Button } from "../widgets/button.tsx";
import { useTimeout } from "../widgets/effects.ts";
import * as icons from "../widgets/icons.ts";
import { canFullscreen, fullscreen, setFullscreen } from "./fullscreen.ts";

type Orientation = "landscape" | "portrait";

interface Lockable {
  lock?(orientation: Orientation): Promise<void>;
  unlock?(): void;
}

const HINT_MS = 7000;
const lockable = (): Lockable | undefined => screen.orientation;

/** Holds the lock while mounted. Android grants it only in fullscreen, so it asks again there. */
function useOrientationLock(orientation: Orientation): void {
  useEffect(() => {
    let locked = false;
    const ask = async (): Promise<void> => {
      try {
        await lockable()?.lock?.(orientation);
        locked = true;
      } catch {
        // Refused: the hint takes over.
      }
    };
    void ask();
    const stop = watch(fullscreen, (on) => on && ask());
    return () => {
      stop();
      if (locked) lockable()?.unlock?.();
    };
  }, [orientation]);
}

function useHeldWrongly(orientation: Orientation): boolean {
  const [wrong, setWrong] = useState(false);
  useEffect(() => {
    const query = matchMedia(`(pointer: coarse) and (not (orientation: ${orientation}))`);
    const update = (): void => setWrong(query.matches);
    update();
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [orientation]);
  return wrong;
}

export function OrientationHint({ orientation }: { orientation: Orientation }) {
  useOrientationLock(orientation);
  const wrong = useHeldWrongly(orientation);
  const [dismissed, setDismissed] = useState(false);
  useTimeout(() => setDismissed(true), HINT_MS, wrong);
  if (!wrong || dismissed) return null;

  const turn = (): void => {
    setDismissed(true);
    if (lockable()?.lock && canFullscreen()) void setFullscreen(true);
  };
  return (
    <Button class="turn-hint" tone="plain" icon={icons.rotate} onPress={turn}>
      {orientation === "landscape" ? "Best played sideways" : "Best played upright"}
    </Button>
  );
}
