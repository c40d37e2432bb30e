// Which keys do what. Keys are named by position (`KeyboardEvent.code`), whatever the layout.
import type { Action } from "../game.ts";

export interface Control {
  id: string;
  label: string;
  keys: readonly string[];
  /** Null for a control that all games share. */
  game: string | null;
}

export type Remapping = Record<string, readonly string[]>;

function shared(id: string, label: string, ...keys: string[]): Control {
  return { id, label, keys, game: null };
}

export const MOVE = {
  up: shared("up", "Up", "KeyW", "ArrowUp"),
  down: shared("down", "Down", "KeyS", "ArrowDown"),
  left: shared("left", "Left", "KeyA", "ArrowLeft"),
  right: shared("right", "Right", "KeyD", "ArrowRight"),
};
export const PAUSE = shared("pause", "Pause", "KeyP");

interface WithActions {
  id: string;
  actions: readonly Action[];
}

export function gameControls(game: WithActions): Control[] {
  return game.actions.map(({ id, label, keys }) => ({
    id: `${game.id}.${id}`,
    label,
    keys,
    game: game.id,
  }));
}

export function allControls(games: readonly WithActions[]): Control[] {
  return [...Object.values(MOVE), PAUSE, ...games.flatMap(gameControls)];
}

export function keysOf(remapping: Remapping, control: Control): readonly string[] {
  return remapping[control.id] ?? control.keys;
}
