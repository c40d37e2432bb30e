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
import { LevelsButton, onward, StarCount } from "./levels.tsx";
import { Logo } from "./logo.tsx";
import type { Menu as MenuData } from "./messages.gen.ts";
import { UpgradesButton } from "./upgrades.tsx";

export function backdropOf(menu: MenuData): string {
  return `${onward(menu).level} ${menu.hero}${menu.saw_dawn ? " crowned" : ""}`;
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
  const { mode, level } = onward(menu);
  const next = levels.find(({ id }) => id === level);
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
        onPress={() => match.start(mode, level)}
      >
        <span>
          PLAY
          <small class="inked">
            {mode === "nightmare" ? "Nightmare" : "Level"} {level} · {next?.name}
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
