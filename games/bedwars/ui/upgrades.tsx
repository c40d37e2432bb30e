import { useState } from "preact/hooks";
import { Button } from "../../../web/widgets/button.tsx";
import { Dialog } from "../../../web/widgets/dialog.tsx";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { Counter } from "../../../web/widgets/readouts.tsx";
import { ShopCard } from "../../../web/widgets/shop-card.tsx";
import { UPGRADES } from "./emblems.ts";
import { useSave } from "./hooks.ts";
import * as icons from "./icons.ts";
import type { Action, Menu } from "./messages.gen.ts";

/** The button, with the shop of lasting upgrades that it opens. */
export function UpgradesButton({ menu }: { menu: Menu }) {
  const save = useSave();
  const [open, setOpen] = useState(false);
  const affordable = menu.upgrades.filter((upgrade) => upgrade.enabled);
  const buy = (action: Action): void => void save.act(action);
  return (
    <>
      <Button tone="gold" label="Upgrades" onPress={() => setOpen(true)}>
        <Icon shape={icons.up} />
        Upgrades
        {affordable.length > 0 && <span class="badge" data-mark={affordable.length} />}
      </Button>
      {open && (
        <Dialog
          title="Upgrades"
          class="bw-upgrades"
          corner={<Counter label="Gold" icon={<Coin />} value={menu.gold} />}
          onClose={() => setOpen(false)}
        >
          {menu.upgrades.map((upgrade) => (
            <ShopCard
              key={upgrade.id}
              ware={upgrade}
              icon={<Icon shape={UPGRADES[upgrade.id].icon} />}
              tone={UPGRADES[upgrade.id].tone}
              first={upgrade === affordable[0]}
              onBuy={() => buy({ upgrade: upgrade.id, rank: upgrade.rank })}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
