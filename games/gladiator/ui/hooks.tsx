// What the screens ask of the game, held to the generated types.
import { useRef } from "preact/hooks";
import { useCommand, useMatch } from "../../../web/play/hooks.ts";
import { useListener } from "../../../web/widgets/effects.ts";
import { useSceneWindow } from "../../../web/widgets/scene-window.ts";
import type { Command, Panel } from "./messages.gen.ts";

export interface PanelProps {
  panel: Panel;
}

const TIMING_KEY_TICKS = 60;

export const useTell = useCommand<Command>;

/** Answers the question that the panel shows. */
export function useAnswer({ panel }: PanelProps): (answer: Partial<Command>) => void {
  const tell = useTell();
  return (answer) => tell({ ...answer, decision: panel.decision });
}

/** Space times blows, and also presses buttons. Kept up from a fight, it presses none. */
export function useTimingKeyGuard({ panel }: PanelProps): void {
  const match = useMatch();
  const inFight = panel.buttons.length > 0 || panel.scene === "cheer";
  const until = useRef(0);
  useListener("keyup", (event) => {
    if (event.code !== "Space" || match.phase.value !== "playing") return;
    const tick = match.tick;
    if (!inFight && tick >= until.current) return;
    until.current = tick + TIMING_KEY_TICKS;
    event.preventDefault();
  });
}

/** An empty box, in which the camera frames its close-up. */
export function SceneWindow() {
  const tell = useTell();
  const box = useSceneWindow((window) => tell({ window }));
  return <div ref={box} class="gl-window" />;
}
