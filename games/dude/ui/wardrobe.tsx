// Outfits, shoes and abilities, beside the live figure. What is locked can still be tried on.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Dialog } from "../../../web/widgets/dialog.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, lock } from "../../../web/widgets/icons.ts";
import { Sticker } from "./art/sticker.tsx";
import { GoalRail } from "./goal-rail.tsx";
import { type DialogProps, useAct, useSave, useTell } from "./hooks.ts";
import type { UnlockCard } from "./messages.gen.ts";
import { unlockDrawing } from "./prizes.tsx";

const RAILS = [
  { name: "Outfits", kind: "outfit" },
  { name: "Shoes", kind: "shoes" },
  { name: "Abilities", kind: "ability" },
] as const;

function caption({ owned, shoes, ability, rank, text }: UnlockCard): string {
  const source = shoes ? "Won on the wheel" : `Unlocks at level ${rank}`;
  return [text, owned ? ability && "Always on" : source].filter(Boolean).join(" · ");
}

export function Wardrobe({ menu, onClose }: DialogProps) {
  const tell = useTell();
  const save = useSave();
  const act = useAct();
  const [rail, setRail] = useState<(typeof RAILS)[number] | null>(RAILS[0]);
  const [tried, setTried] = useState<UnlockCard | null>(null);
  const outfit = tried?.outfit ?? menu.outfit;
  const shoes = tried?.shoes ?? menu.shoes;
  useLayoutEffect(() => tell({ outfit, shoes, framing: "wardrobe" }), [outfit, shoes]);
  useLayoutEffect(() => tell({ looks: { extra: menu.looks.extra } }), []);

  const cards = menu.unlocks.filter((card) => rail && card[rail.kind]);
  const isWorn = (card: UnlockCard): boolean =>
    card.ability ? card.owned : card.outfit === menu.outfit || card.shoes === menu.shoes;
  const shown = tried ?? cards.find(isWorn) ?? cards[0];
  const choose = async (card: UnlockCard): Promise<void> => {
    setTried(card);
    if (!card.owned || card.ability) return;
    // An earlier choice may still be on its way to the save.
    await save.settled;
    if (!isWorn(card)) await act({ deed: "wear", outfit: card.outfit, shoes: card.shoes });
  };
  const showRail = (next: typeof rail): void => {
    setRail(next);
    setTried(null);
  };
  return (
    <Dialog title="Wardrobe" class="dd-wardrobe" onClose={onClose}>
      <div class="dd-levels">
        {RAILS.map((each) => (
          <Button
            key={each.name}
            bare
            class="inked"
            pressed={each === rail}
            first={each === RAILS[0]}
            onPress={() => showRail(each)}
          >
            {each.name}
          </Button>
        ))}
        {menu.goals.length > 0 && (
          <Button bare class="inked" pressed={!rail} onPress={() => showRail(null)}>
            Goals
          </Button>
        )}
      </div>
      {!rail ? (
        <GoalRail menu={menu} />
      ) : (
        <div class={`dd-rail dd-rail-${rail.kind}`}>
          {cards.map((card) => (
            <Button
              key={card.name}
              bare
              class={classes("card", !card.owned && "locked", card.name === shown?.name && "tried")}
              label={
                card.owned
                  ? card.name
                  : `${card.name}, locked${card.shoes ? "" : ` until level ${card.rank}`}`
              }
              pressed={isWorn(card)}
              onPress={() => void choose(card)}
            >
              <Sticker of={unlockDrawing(card)} />
              {!card.outfit && card.name}
              {isWorn(card) && (
                <i class="dd-tick">
                  <Icon shape={check} />
                </i>
              )}
              {!card.owned && (
                <span class="dd-lock inked">
                  <Icon shape={lock} />
                  {!card.shoes && <span data-mark={card.rank} />}
                </span>
              )}
            </Button>
          ))}
        </div>
      )}
      {shown && (
        <p class="dd-caption" role="status">
          <b>{shown.name}</b> {caption(shown)}
        </p>
      )}
    </Dialog>
  );
}
