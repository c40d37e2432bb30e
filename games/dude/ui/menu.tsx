import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRooms } from "../../../web/play/hooks.ts";
import { SettingsButton } from "../../../web/settings/dialog.tsx";
import { ArcadeButton } from "../../../web/widgets/arcade-button.tsx";
import { Button } from "../../../web/widgets/button.tsx";
import { reportMissingPart } from "../../../web/widgets/failure.tsx";
import { trophy } from "../../../web/widgets/icons.ts";
import { Menu } from "../../../web/widgets/menu.tsx";
import { Counter } from "../../../web/widgets/readouts.tsx";
import { Sticker } from "./art/sticker.tsx";
import * as art from "./art/things.ts";
import { type DialogProps, useTell } from "./hooks.ts";
import { Logo } from "./logo.tsx";
import { MatchPicker } from "./match-picker.tsx";
import type { Menu as MenuData } from "./messages.gen.ts";
import { Purse, RankPlate } from "./prizes.tsx";

const ROOMS = [
  { name: "Suitcase", drawing: art.suitcase, tone: "purple" },
  { name: "Wheel", drawing: art.wheel, tone: "red" },
  { name: "Shop", drawing: art.bag, tone: "green" },
  { name: "Wardrobe", drawing: art.shirt, tone: "blue" },
] as const;

const loadRooms = (): Promise<typeof import("./rewards.ts")> => import("./rewards.ts");

export function MainMenu({ menu }: { menu: MenuData }) {
  const tell = useTell();
  const rooms = useRooms();
  const [open, setOpen] = useState<{ Room: FunctionComponent<DialogProps> } | null>(null);
  // Ahead of the first tap, which reports a failure.
  useEffect(() => void loadRooms().catch(() => {}), []);
  const enter = ({ name }: (typeof ROOMS)[number]): Promise<void> =>
    loadRooms().then(
      (rooms) => setOpen({ Room: rooms[name] }),
      () => reportMissingPart(`The ${name.toLowerCase()}`),
    );
  const show = (dialog: "leaders" | "account"): Promise<void> =>
    rooms((online) => online.show(dialog));
  const { outfit, shoes, looks } = menu;
  useLayoutEffect(() => {
    if (!open) tell({ outfit, shoes, looks, framing: "menu" });
  }, [open, outfit, shoes, looks.extra, looks.dance]);
  const badges: Record<string, string | number | false> = {
    Suitcase: menu.suitcase.ready && "!",
    Wheel: menu.wheel.free_spins > 0 && menu.wheel.free_spins,
  };
  return (
    <Menu class="overlay dd-menu">
      <ArcadeButton class="dd-leave" />
      <Logo />
      <header>
        <Counter label="Crowns" icon={<Sticker of={art.crown} />} value={menu.crowns} />
        <Purse coins={menu.coins} />
        <Button
          class="dd-leaders"
          label="Leaderboard"
          tone="gold"
          round
          icon={trophy}
          onPress={() => show("leaders")}
        />
        <Button
          class="dd-account"
          label="Account"
          tone="purple"
          round
          onPress={() => show("account")}
        >
          <Sticker of={art.badge} />
        </Button>
        <SettingsButton />
      </header>
      <nav>
        {ROOMS.map((room) => (
          <Button key={room.name} label={room.name} tone={room.tone} onPress={() => enter(room)}>
            <Sticker of={room.drawing} />
            {room.name}
            {badges[room.name] && <span class="badge" data-mark={badges[room.name]} />}
          </Button>
        ))}
      </nav>
      <RankPlate menu={menu} />
      <MatchPicker menu={menu} />
      {open && <open.Room menu={menu} onClose={() => setOpen(null)} />}
    </Menu>
  );
}
