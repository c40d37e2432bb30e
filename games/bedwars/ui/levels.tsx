import { useState } from "preact/hooks";
import { useMatch } from "../../../web/play/hooks.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Dialog, DialogButton } from "../../../web/widgets/dialog.tsx";
import { Icon, Star, Stars } from "../../../web/widgets/icon.tsx";
import { lock } from "../../../web/widgets/icons.ts";
import { Counter } from "../../../web/widgets/readouts.tsx";
import { QUEST_ICONS } from "./emblems.ts";
import * as icons from "./icons.ts";
import type { Biome, LevelCard, Menu, Mode, Quest } from "./messages.gen.ts";
import "./levels.css";

const BIOME_ICONS: Record<Biome, string> = {
  meadow: icons.tree,
  frost: icons.snowflake,
  ember: icons.fire,
  starlight: icons.moon,
};

const QUEST_WORDS: Record<Quest, string> = {
  conquer: "",
  hold_out: ", hold out",
  escort: ", escort",
};

/** Where Play leads: the campaign, until a level of nightmare has been won. */
export function onward(menu: Menu): { mode: Mode; level: string } {
  const { nightmare } = menu;
  if (nightmare?.stars) return { mode: "nightmare", level: nightmare.next_level };
  return { mode: "campaign", level: menu.next_level };
}

export function StarCount({ stars, of }: { stars: number; of: number }) {
  return <Counter label="Stars" icon={<Star />} value={`${stars}/${of}`} />;
}

function Stop({ mode, level, next }: { mode: Mode; level: LevelCard; next: boolean }) {
  const match = useMatch();
  const state = level.unlocked ? `${level.stars} of 3 stars` : "locked";
  return (
    <Button
      bare
      class={classes("bw-stop", next && "next")}
      tone={!level.unlocked ? "plain" : next ? "gold" : level.boss ? "red" : "blue"}
      label={`Level ${level.id}: ${level.name}${QUEST_WORDS[level.quest]}, ${state}`}
      first={next}
      disabled={!level.unlocked}
      onPress={() => match.start(mode, level.id)}
    >
      <span class="bw-stop-disc inked">
        {level.unlocked ? level.id : <Icon shape={lock} />}
        {level.quest !== "conquer" && (
          <span class="bw-quest-badge">
            <Icon shape={QUEST_ICONS[level.quest]} />
          </span>
        )}
        {level.boss && (
          <span class="bw-crown">
            <Icon shape={icons.crown} />
          </span>
        )}
      </span>
      {level.unlocked && <Stars count={level.stars} />}{" "}
      <span class="bw-stop-name inked">{level.name}</span>
    </Button>
  );
}

function LevelMap({ menu, onClose }: { menu: Menu; onClose(): void }) {
  const { nightmare } = menu;
  const [mode, setMode] = useState<Mode>(onward(menu).mode);
  const tier = (mode === "nightmare" && nightmare) || menu;
  const tab = (id: Mode, name: string, stars: number) => (
    <Button
      tone={mode !== id ? "plain" : id === "nightmare" ? "purple" : "green"}
      pressed={mode === id}
      onPress={() => setMode(id)}
    >
      {name}{" "}
      <small>
        <Star />
        {stars}/{menu.max_stars}
      </small>
    </Button>
  );
  const corner = nightmare ? (
    <div class="bw-tiers">
      {tab("campaign", "Campaign", menu.stars)}
      {tab("nightmare", "Nightmare", nightmare.stars)}
    </div>
  ) : (
    <StarCount stars={menu.stars} of={menu.max_stars} />
  );
  return (
    <Dialog title="Levels" class={`bw-levels bw-${mode}`} corner={corner} onClose={onClose}>
      {tier.biomes.map((biome) => (
        <section key={biome.id} class={`bw-biome bw-${biome.id}`}>
          <h3 class="inked">
            <Icon shape={BIOME_ICONS[biome.id]} />
            {biome.name}
          </h3>
          <div class="bw-trail">
            {biome.levels.map((level) => (
              <Stop key={level.id} mode={mode} level={level} next={level.id === tier.next_level} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

/** The button, with the map of levels that it opens. */
export function LevelsButton({ menu }: { menu: Menu }) {
  return (
    <DialogButton icon={icons.map} opens={(onClose) => <LevelMap menu={menu} onClose={onClose} />}>
      Levels
    </DialogButton>
  );
}
