// What a game's rules make of some entries, for when the game is not open.
import type { Game } from "../catalog.ts";
import { compileGame } from "../engine/compile.ts";
import type { Standing } from "../game.ts";
import type { Entry } from "./entry.ts";

export interface Survey extends Standing {
  /** The ids of entries that later ones have replaced. */
  obsolete: readonly string[];
}

/** Downloads the game, and gives a function that reads any of its entries. */
export async function surveyor(game: Game): Promise<(entries: readonly Entry[]) => Survey> {
  const [{ Machine }, module, ui] = await Promise.all([
    import("../engine/machine.ts"),
    compileGame(game.wasm),
    game.loadUi(),
  ]);
  const machine = await Machine.create(module);
  return (entries) => {
    const menu = machine.call("menu", { entries });
    return { ...ui.standing(menu), obsolete: ui.obsolete?.(menu) ?? [] };
  };
}
