// The choice of mode, level and bots, and the buttons that start a match here or online.

import { useMatch, useRooms } from "../../../web/play/hooks.ts";
import type { Match } from "../../../web/play/match.ts";
import { MenuPicks } from "../../../web/settings/picks.ts";
import { Button } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, play as playIcon } from "../../../web/widgets/icons.ts";
import { titled } from "../../../web/words.ts";
import { Sticker } from "./art/sticker.tsx";
import { friends, globe, MODES } from "./art/things.ts";
import type { Level, Menu, Mode, ModeCard } from "./messages.gen.ts";
import { LevelValues } from "./messages.gen.ts";

export const LEVELS = LevelValues.map((id) => ({ id, name: titled(id) }));

interface Choice {
  mode: Mode;
  level: Level;
  bots: number;
}

const picks = new MenuPicks<Choice>("dude");

/** The menu is as it was left. Until a level is picked, it follows the profile. */
export function picked({ modes, usual_bots, level: suggested }: Menu): Choice {
  const bots = Number(picks.read("bots"));
  const possible = modes.some((card) => bots >= card.fewest_bots && bots <= card.most_bots);
  return {
    mode: modes.find(({ id }) => id === picks.read("mode"))?.id ?? "random",
    level: LEVELS.find(({ id }) => id === picks.read("level"))?.id ?? suggested,
    bots: Number.isInteger(bots) && possible ? bots : usual_bots,
  };
}

export function playAlone(match: Match, menu: Menu): void {
  const { mode, level, bots } = picked(menu);
  match.start(mode, level, { lobby: "on", bots: String(bots) });
}

/** Random ends the row of the four that it draws from, and the show ends the other. */
function inRows(cards: readonly ModeCard[]): ModeCard[] {
  return [...cards.filter(({ id }) => id !== "show"), ...cards.filter(({ id }) => id === "show")];
}

function BotStepper({ wanted, card }: { wanted: number; card: ModeCard }) {
  const bots = Math.max(wanted, card.fewest_bots);
  return (
    <div class="dd-bots">
      <Button
        label="Fewer bots"
        tone="purple"
        round
        disabled={bots <= card.fewest_bots}
        onPress={() => picks.change({ bots: bots - 1 })}
      >
        −
      </Button>
      <output class="inked">
        <b>{bots}</b> {bots === 1 ? "bot" : "bots"}
      </output>
      <Button
        label="More bots"
        tone="purple"
        round
        disabled={bots >= card.most_bots}
        onPress={() => picks.change({ bots: bots + 1 })}
      >
        +
      </Button>
    </div>
  );
}

export function MatchPicker({ menu }: { menu: Menu }) {
  const match = useMatch();
  const rooms = useRooms();
  const choice = picked(menu);
  const { level } = choice;
  const card = menu.modes.find(({ id }) => id === choice.mode);
  return (
    <section class="dd-picker">
      <div class="dd-modes">
        {inRows(menu.modes).map(({ id, name }) => (
          <Button
            key={id}
            bare
            class={`dd-mode dd-${id}`}
            pressed={id === choice.mode}
            onPress={() => picks.change({ mode: id })}
          >
            <Sticker of={MODES[id]} />
            <span class="inked">{name}</span>
            {id === choice.mode && (
              <i class="dd-tick">
                <Icon shape={check} />
              </i>
            )}
          </Button>
        ))}
      </div>
      <div class="dd-levels">
        {LEVELS.map(({ id, name }) => (
          <Button
            key={id}
            bare
            class="inked"
            pressed={id === level}
            onPress={() => picks.change({ level: id })}
          >
            {name}
          </Button>
        ))}
      </div>
      {card && <BotStepper wanted={choice.bots} card={card} />}
      <div class="dd-starts">
        <Button
          class="dd-play"
          tone="gold"
          first
          icon={playIcon}
          onPress={() => playAlone(match, menu)}
        >
          PLAY
          <small>{card?.tagline}</small>
        </Button>
        <Button tone="green" onPress={() => rooms((online) => online.quick(choice.mode))}>
          <Sticker of={globe} />
          Quick match
        </Button>
        <Button tone="red" onPress={() => rooms((online) => online.show("friends"))}>
          <Sticker of={friends} />
          Friends
        </Button>
      </div>
    </section>
  );
}
