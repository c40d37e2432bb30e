import users from "@phosphor-icons/core/fill/users-three-fill.svg?raw";
import { useMatch } from "../../../../web/play/hooks.ts";
import { SettingsButton } from "../../../../web/settings/dialog.tsx";
import { ArcadeButton } from "../../../../web/widgets/arcade-button.tsx";
import { Button } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { play as playIcon } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { choicesOf, nextRung, startChosen } from "../choices.ts";
import { type PlaceProps, TOOLS, type ToolName } from "./places.ts";
import { Stage } from "./stage.tsx";

/** Beside Player 1's fighter stand this many of the newest. */
const COMPANY = 4;

export function Title({ menu, place, go }: PlaceProps) {
  const match = useMatch();
  const { fighters, mode } = choicesOf(menu);
  const lineUp = [
    ...menu.characters.filter(({ key }) => key === fighters[0]),
    ...menu.characters.filter(({ key }) => key !== fighters[0]).slice(-COMPANY),
  ];
  const hero = menu.characters.find(({ key }) => key === fighters[0]);
  const quick =
    mode === "ladder" && hero
      ? `Ladder, fight ${nextRung(menu, hero)}`
      : menu.modes.find((card) => card.mode === mode)?.title;
  const door = (name: ToolName) => ({ first: place.key === name, onPress: () => go({ name }) });
  return (
    <Menu class="overlay tv-menu tv-menu-title">
      <header>
        <ArcadeButton tone="red" />
        <hgroup>
          <h1 class="inked">
            Tubbyverse<i>: Feudal Combat</i>
          </h1>
          <div class="ribbon tone-red inked" aria-hidden="true">
            <span>Feudal Combat</span>
          </div>
          <p>An original cel-shaded 3D fighting slice</p>
        </hgroup>
        <SettingsButton />
      </header>
      <Stage characters={lineUp.map(({ character }) => character)} />
      <section>
        <Button
          class="tv-menu-start"
          tone="gold"
          first={!place.key}
          icon={playIcon}
          onPress={() => go({ name: "battle" })}
        >
          Start
        </Button>
        <Button class="tv-menu-quick" tone="red" onPress={() => startChosen(match, menu)}>
          Quick fight <small>{quick}</small>
        </Button>
        <Button tone="green" {...door("roster")} icon={users}>
          Roster
        </Button>
      </section>
      <nav aria-label="Creator tools">
        {Object.entries(TOOLS).map(([name, { title, icon, tone }]) => (
          <Button key={name} bare class="tv-menu-tile" tone={tone} {...door(name as ToolName)}>
            <i>
              <Icon shape={icon} />
            </i>
            {title}
          </Button>
        ))}
      </nav>
    </Menu>
  );
}
