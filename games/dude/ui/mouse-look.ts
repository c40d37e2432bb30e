// As in a desktop 3D game, a click captures the mouse for looking around, and Tab pauses.
import { useLayoutEffect } from "preact/hooks";
import { isForBrowser } from "../../../web/input/keyboard.ts";
import { topMenu } from "../../../web/input/menus.ts";
import { useInput, useMatch } from "../../../web/play/hooks.ts";
import { useListener } from "../../../web/widgets/effects.ts";
import type { Panel } from "./messages.gen.ts";

export function useMouseLook({ outcome, out, watching }: Panel): void {
  const match = useMatch();
  const { mouse } = useInput();
  const allowed = match.phase.value === "playing" && !outcome && !out && !watching;
  useLayoutEffect(() => {
    mouse.allow(allowed);
    return () => mouse.allow(false);
  }, [allowed]);
  // Menus keep Tab for moving the focus.
  useListener("keydown", (event) => {
    if (event.code !== "Tab" || event.repeat || isForBrowser(event) || topMenu()) return;
    event.preventDefault();
    match.pause();
  });
}
