// What a game's rules make of a save, for when the game is not open.
import type { Game } from "../catalog.ts";
import { compileGame } from "../engine/compile.ts";
import type { Machine } from "../engine/machine.ts";
import type { ProgressLines } from "../game.ts";
import { Fold } from "./fold.ts";
import { cacheOf, readCache } from "./store.ts";

export interface Survey extends ProgressLines {
  /** The ids of entries that later ones have replaced. */
  obsolete: readonly string[];
  /** The module now also holds the entries that mend the save, which nobody has stored. */
  mended: boolean;
}

export interface Surveyor {
  machine: Machine;
  /** Of the entries that the module holds. */
  survey(): Survey;
}

/** Downloads the game. */
export async function surveyor(game: Game): Promise<Surveyor> {
  const [{ Machine }, module, ui] = await Promise.all([
    import("../engine/machine.ts"),
    compileGame(game.wasm),
    game.loadUi(),
  ]);
  const machine = await Machine.create(module);
  return {
    machine,
    survey() {
      const { menu, mends } = machine.call("read", {});
      return {
        ...ui.standing(menu),
        obsolete: ui.obsolete?.(menu) ?? [],
        mended: mends.length > 0,
      };
    },
  };
}

/** Gives the player's standing whenever it is asked, at the cost of what has changed since. */
export async function briefer(game: Game, signal: AbortSignal): Promise<() => Promise<string>> {
  const { machine, survey } = await surveyor(game);
  const fold = new Fold(machine, cacheOf(game.id), signal);
  return async () => {
    await readCache(game.id);
    await fold.catchUp();
    const { brief, mended } = survey();
    if (mended) fold.restart();
    return brief;
  };
}
