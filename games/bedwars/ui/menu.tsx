import { useEffect, useRef } from "preact/hooks";
import { useMatch } from "../../../web/play/hooks.ts";
import { SettingsButton } from "../../../web/settings/dialog.tsx";
import { ArcadeButton } from "../../../web/widgets/arcade-button.tsx";
import { Button } from "../../../web/widgets/button.tsx";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { play as playIcon } from "../../../web/widgets/icons.ts";
import { Menu } from "../../../web/widgets/menu.tsx";
import { Counter, shortNumber } from "../../../web/widgets/readouts.tsx";
import { HeroesButton } from "./heroes.tsx";
import * as icons from "./icons.ts";
import { LevelsButton, StarCount } from "./levels.tsx";
import { Logo } from "./logo.tsx";
import type { Menu as MenuData } from "./messages.gen.ts";
import { UpgradesButton } from "./upgrades.tsx";

export function backdropOf({ next_level, hero, saw_dawn }: MenuData): string {
  return `${next_level} ${hero}${saw_dawn ? " crowned" : ""}`;
}

export function MainMenu({ menu }: { menu: MenuData }) {
  const match = useMatch();
  const backdrop = backdropOf(menu);
  const staged = useRef(backdrop);
  useEffect(() => {
    if (staged.current !== backdrop && match.phase.value === "menu") match.showBackdrop();
    staged.current = backdrop;
  }, [backdrop]);
  const levels = menu.biomes.flatMap((biome) => biome.levels);
  const next = levels.find((level) => level.id === menu.next_level);
  return (
    <Menu class="overlay bw-menu">
      <header>
        <ArcadeButton />
        <StarCount stars={menu.stars} of={menu.max_stars} />
        <Counter label="Gold" icon={<Coin />} value={menu.gold} />
        <SettingsButton />
      </header>
      <Logo />
      <Button
        class="bw-play"
        tone="green"
        first
        icon={playIcon}
        onPress={() => match.start("campaign", menu.next_level)}
      >
        <span>
          PLAY
          <small class="inked">
            Level {menu.next_level} · {next?.name}
          </small>
        </span>
      </Button>
      <nav>
        <LevelsButton menu={menu} />
        <HeroesButton menu={menu} />
        <UpgradesButton menu={menu} />
        <Button tone="purple" icon={icons.endless} onPress={() => match.start("endless", null)}>
          Endless
          {menu.saw_dawn && (
            <span class="bw-crown" role="img" aria-label="Dawn seen">
              <Icon shape={icons.crown} />
            </span>
          )}
          {menu.endless_best > 0 && (
            <span class="bw-best">Best {shortNumber(menu.endless_best)}</span>
          )}
        </Button>
      </nav>
    </Menu>
  );
}
