// What the screens ask of the game, held to the generated types.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../../../web/play/play.ts";
import { useSceneWindow } from "../../../web/widgets/scene-window.ts";
import type { Command, Panel } from "./messages.gen.ts";

export interface PanelProps {
  play: Play;
  panel: Panel;
}

/** Presses of one button that are closer together than this are a single burst. */
const BURST_TICKS = 24;
const TIMING_KEY_TICKS = 60;

export function tell(play: Play, command: Partial<Command>): void {
  play.command(command);
}

/**
 * Answers the scene's question. A burst that began before the scene first asked, or that repeats a
 * purchase, is dropped to its end. Any other press just after a purchase waits its turn.
 */
export function useAnswer({ play, panel }: PanelProps): (answer: Partial<Command>) => void {
  const dropped = useRef({ words: "", tick: 0 });
  const hasAnswered = useRef(false);
  const waiting = useRef<Partial<Command> | null>(null);
  const send = (answer: Partial<Command>): void => {
    hasAnswered.current = true;
    tell(play, { ...answer, decision: panel.decision });
  };
  useLayoutEffect(() => {
    if (!panel.asking || !waiting.current) return;
    send(waiting.current);
    waiting.current = null;
  });
  return (answer) => {
    const press = { words: JSON.stringify(answer), tick: play.state()?.tick ?? 0 };
    const { words, tick } = dropped.current;
    if (!panel.asking && hasAnswered.current && !answer.buy) {
      waiting.current = answer;
    } else if (!panel.asking || (press.words === words && press.tick < tick + BURST_TICKS)) {
      dropped.current = press;
    } else {
      send(answer);
    }
  };
}

/** Space times blows, and also presses buttons. Kept up from a fight, it presses none. */
export function useTimingKeyGuard({ play, panel }: PanelProps): void {
  const inFight = useRef(false);
  inFight.current = panel.buttons.length > 0 || panel.scene === "cheer";
  useLayoutEffect(() => {
    let until = 0;
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== "Space" || play.phase.value !== "playing") return;
      const tick = play.state()?.tick ?? 0;
      if (!inFight.current && tick >= until) return;
      until = tick + TIMING_KEY_TICKS;
      event.preventDefault();
    };
    addEventListener("keyup", onKey);
    return () => removeEventListener("keyup", onKey);
  }, [play]);
}

/** An empty box, in which the camera frames its close-up. */
export function SceneWindow({ play }: { play: Play }) {
  const box = useSceneWindow((window) => tell(play, { window }));
  return <div ref={box} class="gl-window" />;
}
