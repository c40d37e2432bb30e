// Starts the fights that the gallery shows and a link cannot name.
import type { Arcade } from "../../../e2e/support/arcade.ts";
import { TUBBY_MENU } from "./support.ts";

/** Opens the menu as if it remembered these picks, such as an arena, a level and fighters. */
export async function openWithPicks(arcade: Arcade, picks, save = null) {
  const named = Object.entries(picks).map(([name, value]) => [`tubbyverse.${name}`, value]);
  await arcade.preset({ quality: "high", picks: Object.fromEntries(named) });
  await arcade.fixSeeds();
  await arcade.open(TUBBY_MENU);
  await arcade.hide(".turn-hint, .offer");
  if (save) await arcade.importSave(save);
}
