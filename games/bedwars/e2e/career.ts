// Saves of players who have come some way, and the moves that lead to later screens.
import { type Arcade, MENU, saveFile } from "../../../e2e/support/arcade.ts";
import { type Hands, playOn } from "../../../e2e/support/hands.ts";

/** Two stars and 100 gold from each of the first levels. */
export function wins(levels: number, mode = "campaign") {
  return Array.from({ length: levels }, (_, index) => ({
    id: `match:${mode}-${index}`,
    kind: "match",
    mode,
    level: index + 1,
    stars: 2,
    gold: 100,
  }));
}

function rank(upgrade: string, rank: number) {
  return { id: `upgrade:${upgrade}:${rank}`, kind: "upgrade", upgrade, rank, price: 0 };
}

export const DAWN = { id: "match:dawn", kind: "match", mode: "endless", stars: 1, score: 48_210 };
/** Enough to win an early level without a thought. */
export const MIGHT = [rank("blade", 10), rank("armour", 10), rank("bed", 8), rank("drill", 10)];

export async function openCareer(arcade: Arcade, entries) {
  await arcade.open(MENU);
  await arcade.importSave(saveFile(entries, "bedwars", 2));
}

/** Takes whichever card is nearest to an evolution, until one would evolve at once. */
export async function playToEvolution(arcade: Arcade, hands: Hands) {
  for (;;) {
    const { panel, outcome } = await playOn(arcade, hands, ({ offer }) => offer);
    if (outcome) throw new Error("The match ended before an evolution.");
    const ready = panel.offer.perks.findIndex(({ evolves }) => evolves);
    if (ready >= 0) return { index: ready, perk: panel.offer.perks[ready] };
    const left = panel.offer.perks.map(({ leads_to }) => leads_to[0]?.picks_left ?? Infinity);
    await arcade.step(30);
    await arcade.page.keyboard.press(`Digit${left.indexOf(Math.min(...left)) + 1}`);
    await arcade.step(1);
  }
}
