// The daily suitcase, and the week's run of them.
import { useState } from "preact/hooks";
import { localDate } from "../../../web/device/date.ts";
import { useSound } from "../../../web/play/hooks.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Dialog } from "../../../web/widgets/dialog.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check } from "../../../web/widgets/icons.ts";
import { Sticker } from "./art/sticker.tsx";
import { suitcase } from "./art/things.ts";
import { type DialogProps, useAct } from "./hooks.ts";
import { Prizes, Purse, prizeDrawing } from "./prizes.tsx";

export function Suitcase({ menu, onClose }: DialogProps) {
  const sound = useSound();
  const act = useAct();
  const card = menu.suitcase;
  const { ready, opened } = card;
  const [wasReady] = useState(ready);
  const open = async (): Promise<void> => {
    const after = await act({ deed: "open_suitcase", date: localDate() });
    if (!after.suitcase.ready) sound("suitcase");
  };
  const wait = card.tomorrow ? "Next one tomorrow" : `Next one on ${card.next_date}`;
  return (
    <Dialog
      title="Daily Suitcase"
      class="dd-suitcase"
      corner={<Purse coins={menu.coins} />}
      onClose={onClose}
    >
      <div class={classes("dd-spotlight", ready ? "shut" : wasReady && "bursting")}>
        {ready ? <Sticker of={suitcase} /> : <Prizes prizes={card.latest} />}
        <Button tone="gold" first disabled={!ready} onPress={() => void open()}>
          {ready ? "Open" : wait}
        </Button>
      </div>
      <ol class="dd-week">
        {card.days.map((prizes, day) => (
          <li
            key={day}
            class={classes(day < opened && "opened", ready && day === opened && "today")}
          >
            <b>Day {day + 1}</b>
            {prizes.map((prize) => (
              <span key={prize.name} role="img" aria-label={`${prize.amount} ${prize.name}`}>
                <Sticker of={prizeDrawing(prize)} />
                {prize.amount}
              </span>
            ))}
            {day < opened && (
              <i class="dd-tick">
                <Icon shape={check} />
              </i>
            )}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
