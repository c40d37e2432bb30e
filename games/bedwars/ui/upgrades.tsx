import { Dialog, DialogButton } from "../../../web/widgets/dialog.tsx";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { Counter } from "../../../web/widgets/readouts.tsx";
import { ShopCard } from "../../../web/widgets/shop-card.tsx";
import { UPGRADES } from "./emblems.ts";
import { useSave } from "./hooks.ts";
import * as icons from "./icons.ts";
import type { Menu } from "./messages.gen.ts";

/** The button, with the shop of lasting upgrades that it opens. */
export function UpgradesButton({ menu, round }: { menu: Menu; round?: boolean }) {
  const save = useSave();
  const affordable = menu.upgrades.filter((upgrade) => upgrade.enabled);
  const shop = (onClose: () => void) => (
    <Dialog
      title="Upgrades"
      class="bw-upgrades"
      corner={<Counter label="Gold" icon={<Coin />} value={menu.gold} />}
      onClose={onClose}
    >
      {menu.upgrades.map((upgrade) => (
        <ShopCard
          key={upgrade.id}
          ware={upgrade}
          icon={<Icon shape={UPGRADES[upgrade.id].icon} />}
          tone={UPGRADES[upgrade.id].tone}
          first={upgrade === affordable[0]}
          onBuy={() => void save.act({ upgrade: upgrade.id, rank: upgrade.rank })}
        />
      ))}
    </Dialog>
  );
  return (
    <DialogButton tone="gold" label="Upgrades" icon={icons.up} round={round} opens={shop}>
      {!round && "Upgrades"}
      {affordable.length > 0 && <span class="badge" data-mark={affordable.length} />}
    </DialogButton>
  );
}
