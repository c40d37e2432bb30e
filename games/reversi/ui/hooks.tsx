// What the screens ask of the game, held to the generated types.
import type { ComponentChildren } from "preact";
import { useCommand } from "../../../web/play/hooks.ts";
import type { MatchSettings } from "../../../web/play/match.ts";
import { useSceneWindow } from "../../../web/widgets/scene-window.ts";
import { counted } from "../../../web/words.ts";
import type { Command, Panel } from "./messages.gen.ts";

export interface PanelProps {
  panel: Panel;
}

/** A game of this many moves is not dropped without a question. */
export const MOVES_WORTH_ASKING = 6;

export function isWorthAsking(panel: Panel, fewest = MOVES_WORTH_ASKING): boolean {
  return panel.moves_known >= fewest && !panel.outcome;
}

export function movesLost({ moves_known }: Panel): string {
  return `This game's ${counted(moves_known, "move")} will be lost.`;
}

export const useTell = useCommand<Command>;

/** The settings of a game from the first move, with these seats. */
export function newGame(seats: Pick<Panel, "side" | "two_players">): MatchSettings {
  const players = seats.two_players ? "2" : "1";
  return { game: "new", moves: "", review: "off", side: seats.side, players };
}

/** The box in which the camera frames the board. */
export function BoardWindow({ children }: { children?: ComponentChildren }) {
  const tell = useTell();
  const box = useSceneWindow((window) => tell({ kind: "window", window }));
  return (
    <div ref={box} class="rv-window">
      {children}
    </div>
  );
}
