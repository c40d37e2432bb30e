// What a game's rules make of some entries, for when the game is not open.
import type { Game } from "../catalog.ts";
import { compileGame } from "../engine/compile.ts";
import type { Previewed } from "../engine/messages.gen.ts";
import type { Standing } from "../game.ts";
import type { Entry } from "./entry.ts";

export interface Survey extends Standing {
  /** The ids of entries that later ones have replaced. */
  obsolete: readonly string[];
}

/** A game's rules, for any of its entries. */
export interface Surveyor {
  survey(entries: readonly Entry[]): Survey;
  preview(entries: readonly Entry[], fresh: readonly Entry[]): Previewed;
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
    survey(entries) {
      const { menu } = machine.call("read", { entries });
      return { ...ui.standing(menu), obsolete: ui.obsolete?.(menu) ?? [] };
    },
    preview: (entries, fresh) => machine.call("preview", { entries, fresh }),
  };
}
