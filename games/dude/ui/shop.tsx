import { useSound } from "../../../web/play/hooks.ts";
import { Dialog } from "../../../web/widgets/dialog.tsx";
import { ShopCard } from "../../../web/widgets/shop-card.tsx";
import { Sticker } from "./art/sticker.tsx";
import { GOODS } from "./art/things.ts";
import { toneOf } from "./controls.tsx";
import { type DialogProps, useAct } from "./hooks.ts";
import type { Good } from "./messages.gen.ts";
import { Purse } from "./prizes.tsx";

export function Shop({ menu, onClose }: DialogProps) {
  const sound = useSound();
  const act = useAct();
  const buy = async (good: Good): Promise<void> => {
    const after = await act({ deed: "buy", good, number: menu.next_purchase });
    if (after.next_purchase > menu.next_purchase) sound("ching");
  };
  return (
    <Dialog title="Shop" class="dd-shop" corner={<Purse coins={menu.coins} />} onClose={onClose}>
      {menu.wares.map((ware, index) => (
        <ShopCard
          key={ware.id}
          ware={{ ...ware, rank: ware.owned }}
          icon={<Sticker of={GOODS[ware.id]} />}
          tone={toneOf(ware.id)}
          first={index === 0}
          onBuy={() => void buy(ware.id)}
        />
      ))}
    </Dialog>
  );
}
