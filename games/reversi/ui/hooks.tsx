// What the screens ask of the game, held to the generated types.
import type { ComponentChildren } from "preact";
import { useCommand, useProgress } from "../../../web/play/hooks.ts";
import type { MatchSettings } from "../../../web/play/match.ts";
import { useSceneWindow } from "../../../web/widgets/scene-window.ts";
import { counted } from "../../../web/words.ts";
import type { Action, Command, Menu, Panel } from "./messages.gen.ts";
import type { Rival } from "./picks.ts";

export interface PanelProps {
  panel: Panel;
}

/** A game of this many moves is not dropped without a question. */
export const MOVES_WORTH_ASKING = 6;

export function isWorthAsking(panel: Panel, fewest = MOVES_WORTH_ASKING): boolean {
  return panel.moves_known >= fewest && !panel.outcome && !panel.puzzle;
}

export function movesLost({ moves_known }: Panel): string {
  return `This game's ${counted(moves_known, "move")} will be lost.`;
}

export const useTell = useCommand<Command>;

export const useSave = useProgress<Menu, Action>;

export function rivalSettings({ opponent }: Rival): MatchSettings {
  return opponent > 0 ? { opponent: String(opponent) } : {};
}

export type Seats = Rival & Pick<Panel, "side" | "two_players">;

/** The settings of a game from the first move, with these seats. */
export function newGame(seats: Seats): MatchSettings {
  const players = seats.two_players ? "2" : "1";
  const fresh = { game: "new", moves: "", retry_of: "", review: "off", puzzle: "off" };
  return { ...fresh, ...rivalSettings(seats), side: seats.side, players };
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
