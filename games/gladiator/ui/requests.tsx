// What the screens ask of the game, held to the generated types.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../../../web/play/play.ts";
import type { Command, Panel } from "./messages.gen.ts";

export interface PanelProps {
  play: Play;
  panel: Panel;
}

/** Presses of one button that are closer together than this are a single burst. */
const BURST_TICKS = 24;

export function tell(play: Play, command: Partial<Command>): void {
  play.command(command);
}

/**
 * Answers the scene's question. A burst that began before the scene was asking, such as a mashed
 * timing key or fast taps on Buy, is dropped to its end.
 */
export function useAnswer({ play, panel }: PanelProps): (answer: Partial<Command>) => void {
  const dropped = useRef({ words: "", tick: 0 });
  return (answer) => {
    const press = { words: JSON.stringify(answer), tick: play.state()?.tick ?? 0 };
    const { words, tick } = dropped.current;
    if (!panel.asking || (press.words === words && press.tick < tick + BURST_TICKS)) {
      dropped.current = press;
    } else {
      tell(play, { ...answer, decision: panel.decision });
    }
  };
}

/** An empty box, in which the camera frames its close-up. */
export function SceneWindow({ play }: { play: Play }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const across = { left: x / innerWidth, width: width / innerWidth };
      tell(play, { window: { ...across, top: y / innerHeight, height: height / innerHeight } });
    };
    const observer = new ResizeObserver(measure);
    for (const watched of [element, document.body]) observer.observe(watched);
    measure();
    return () => observer.disconnect();
  }, [play]);
  return <div ref={box} class="gl-window" />;
}
