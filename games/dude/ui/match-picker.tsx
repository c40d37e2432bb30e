// The choice of mode, level and bots, and the buttons that start a match here or online.

import { useMatch, useRooms } from "../../../web/play/hooks.ts";
import type { Match } from "../../../web/play/match.ts";
import { MenuPicks } from "../../../web/settings/picks.ts";
import { Button } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, play as playIcon } from "../../../web/widgets/icons.ts";
import { Sticker } from "./art/sticker.tsx";
import { friends, globe, MODES } from "./art/things.ts";
import type { Level, Menu, Mode } from "./messages.gen.ts";

export const MODE_CARDS: readonly { id: Mode; name: string; goal: string }[] = [
  { id: "disco", name: "Disco", goal: "Stand on the safe colour" },
  { id: "bridge", name: "Dangerous Bridge", goal: "Cross it, and don't rush" },
  { id: "hell", name: "Hell Escape", goal: "Leap the lava, outrun the fire" },
  { id: "horror", name: "Horror Movie", goal: "Find the key and get out" },
  { id: "random", name: "Random", goal: "Surprise me!" },
  { id: "show", name: "The Show", goal: "16 players, 3 rounds, 1 crown" },
];
export const LEVELS: readonly { id: Level; name: string }[] = [
  { id: "easy", name: "Easy" },
  { id: "normal", name: "Normal" },
  { id: "hard", name: "Hard" },
];
const MOST_BOTS = 15;
const USUAL_BOTS = 5;

interface Choice {
  mode: Mode;
  level: Level;
  bots: number;
}

const picks = new MenuPicks<Choice>("dude");

/** The menu is as it was left. Until a level is picked, it follows the profile. */
export function picked({ level: suggested }: Menu): Choice {
  const bots = Number(picks.read("bots"));
  return {
    mode: MODE_CARDS.find(({ id }) => id === picks.read("mode"))?.id ?? "random",
    level: LEVELS.find(({ id }) => id === picks.read("level"))?.id ?? suggested,
    bots: Number.isInteger(bots) && bots >= 1 && bots <= MOST_BOTS ? bots : USUAL_BOTS,
  };
}

export function playAlone(match: Match, menu: Menu): void {
  const { mode, level, bots } = picked(menu);
  match.start(mode, level, { lobby: "on", ...(mode !== "show" && { bots: String(bots) }) });
}

function BotStepper({ bots, fixed }: { bots: number; fixed: boolean }) {
  return (
    <div class="dd-bots">
      <Button
        label="Fewer bots"
        tone="purple"
        round
        disabled={fixed || bots <= 1}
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
        disabled={fixed || bots >= MOST_BOTS}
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
  const show = choice.mode === "show";
  return (
    <section class="dd-picker">
      <div class="dd-modes">
        {MODE_CARDS.map(({ id, name }) => (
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
      <BotStepper bots={show ? MOST_BOTS : choice.bots} fixed={show} />
      <div class="dd-starts">
        <Button class="dd-play" tone="gold" first onPress={() => playAlone(match, menu)}>
          <Icon shape={playIcon} />
          PLAY
          <small>{MODE_CARDS.find(({ id }) => id === choice.mode)?.goal}</small>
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
