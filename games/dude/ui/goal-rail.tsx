// The wardrobe's goals, each with its prize to try on.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, lock } from "../../../web/widgets/icons.ts";
import { PRIZES } from "./art/prizes.ts";
import { Sticker } from "./art/sticker.tsx";
import { flag } from "./art/things.ts";
import { useAct, useSave, useTell } from "./hooks.ts";
import type { GoalCard, Menu, Prize, Slot } from "./messages.gen.ts";

const SLOTS: Record<Slot, string> = { extra: "To wear", emote: "Emote", dance: "Dance" };

function standing({ met, set, text }: GoalCard): string {
  return met ? "Yours" : `${set ? "Goal" : "A later goal"}: ${text}`;
}

export function GoalRail({ menu }: { menu: Menu }) {
  const tell = useTell();
  const save = useSave();
  const act = useAct();
  const [tried, setTried] = useState<Prize | null>(null);
  const shown = menu.goals.find((card) => (tried ? card.prize === tried : card.set));
  const { extra } = menu.looks;
  useLayoutEffect(() => {
    // One of his own that he has just taken off stays off.
    const trying = tried && shown && !(shown.met && shown.slot === "extra");
    tell({ looks: { extra, ...(trying && { [shown.slot]: tried }) } });
    return () => tell({ looks: { extra } });
  }, [tried, extra]);

  const choose = async ({ prize, slot, met }: GoalCard): Promise<void> => {
    setTried(prize);
    if (!met) return;
    await save.settled;
    const { looks } = save.menu.value ?? menu;
    await act({ deed: "wear", looks: { ...looks, [slot]: looks[slot] === prize ? null : prize } });
  };
  return (
    <>
      <div class="dd-rail dd-rail-goal">
        {menu.goals.map((card) => {
          const { prize, slot, name, met, set } = card;
          const worn = menu.looks[slot] === prize;
          return (
            <Button
              key={prize}
              bare
              class={classes("card", !met && "locked", card === shown && "tried")}
              label={met ? name : `${name}, locked`}
              pressed={worn}
              onPress={() => void choose(card)}
            >
              <Sticker of={PRIZES[prize]} />
              {worn && (
                <i class="dd-tick">
                  <Icon shape={check} />
                </i>
              )}
              {!met && (
                <span class="dd-lock inked">
                  {set ? <Sticker of={flag} /> : <Icon shape={lock} />}
                </span>
              )}
            </Button>
          );
        })}
      </div>
      <p class="dd-caption" role="status">
        {shown ? (
          <>
            <b>{shown.name}</b> {SLOTS[shown.slot]} · {standing(shown)}
          </>
        ) : (
          "Every goal is met"
        )}
      </p>
    </>
  );
}
