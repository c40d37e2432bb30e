import { useLayoutEffect, useState } from "preact/hooks";
import { HUB_LINK } from "../../../web/route.ts";
import { SettingsButton } from "../../../web/settings/dialog.tsx";
import { Button } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { back } from "../../../web/widgets/icons.ts";
import { Menu } from "../../../web/widgets/menu.tsx";
import { Counter } from "../../../web/widgets/readouts.tsx";
import { Sticker } from "./art/sticker.tsx";
import * as art from "./art/things.ts";
import { Logo } from "./logo.tsx";
import { MatchPicker } from "./match-picker.tsx";
import { Purse, RankPlate } from "./prizes.tsx";
import { type MenuProps, tell } from "./requests.ts";
import { Shop } from "./shop.tsx";
import { isSuitcaseReady, Suitcase } from "./suitcase.tsx";
import { Wardrobe } from "./wardrobe.tsx";
import { Wheel } from "./wheel.tsx";

const ROOMS = [
  { name: "Suitcase", drawing: art.suitcase, tone: "purple", Room: Suitcase },
  { name: "Wheel", drawing: art.wheel, tone: "red", Room: Wheel },
  { name: "Shop", drawing: art.bag, tone: "green", Room: Shop },
  { name: "Wardrobe", drawing: art.shirt, tone: "blue", Room: Wardrobe },
] as const;

export function MainMenu({ play, menu }: MenuProps) {
  const [open, setOpen] = useState<(typeof ROOMS)[number] | null>(null);
  const { outfit, shoes } = menu;
  useLayoutEffect(() => {
    if (!open) tell(play, { outfit, shoes, framing: "menu" });
  }, [play, open, outfit, shoes]);
  const badges: Record<string, string | number | false> = {
    Suitcase: isSuitcaseReady(menu.suitcase) && "!",
    Wheel: menu.wheel.free_spins > 0 && menu.wheel.free_spins,
  };
  return (
    <Menu class="overlay dd-menu">
      <Button
        class="dd-leave"
        label="Back to the arcade"
        round
        back
        onPress={() => location.assign(HUB_LINK)}
      >
        <Icon shape={back} />
      </Button>
      <Logo />
      <header>
        <Counter label="Crowns" icon={<Sticker of={art.crown} />} value={menu.crowns} />
        <Purse coins={menu.coins} />
        <SettingsButton />
      </header>
      <nav>
        {ROOMS.map((room) => (
          <Button key={room.name} label={room.name} tone={room.tone} onPress={() => setOpen(room)}>
            <Sticker of={room.drawing} />
            {room.name}
            {badges[room.name] && <span class="badge">{badges[room.name]}</span>}
          </Button>
        ))}
      </nav>
      <RankPlate menu={menu} />
      <MatchPicker play={play} menu={menu} />
      {open && <open.Room play={play} menu={menu} onClose={() => setOpen(null)} />}
    </Menu>
  );
}
