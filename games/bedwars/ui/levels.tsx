import { useMatch } from "../../../web/play/hooks.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Dialog, DialogButton } from "../../../web/widgets/dialog.tsx";
import { Icon, Star, Stars } from "../../../web/widgets/icon.tsx";
import { lock } from "../../../web/widgets/icons.ts";
import { Counter } from "../../../web/widgets/readouts.tsx";
import * as icons from "./icons.ts";
import type { Biome, LevelCard, Menu } from "./messages.gen.ts";

const BIOME_ICONS: Record<Biome, string> = {
  meadow: icons.tree,
  frost: icons.snowflake,
  ember: icons.fire,
};

export function StarCount({ menu }: { menu: Menu }) {
  return <Counter label="Stars" icon={<Star />} value={`${menu.stars}/${menu.max_stars}`} />;
}

function Stop({ level, next }: { level: LevelCard; next: boolean }) {
  const match = useMatch();
  const state = level.unlocked ? `${level.stars} of 3 stars` : "locked";
  return (
    <Button
      bare
      class={classes("bw-stop", next && "next")}
      tone={!level.unlocked ? "plain" : next ? "gold" : level.boss ? "red" : "blue"}
      label={`Level ${level.id}: ${level.name}, ${state}`}
      first={next}
      disabled={!level.unlocked}
      onPress={() => match.start("campaign", level.id)}
    >
      <span class="bw-stop-disc inked">
        {level.unlocked ? level.id : <Icon shape={lock} />}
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

/** The button, with the map of levels that it opens. */
export function LevelsButton({ menu }: { menu: Menu }) {
  const map = (onClose: () => void) => (
    <Dialog title="Levels" class="bw-levels" corner={<StarCount menu={menu} />} onClose={onClose}>
      {menu.biomes.map((biome) => (
        <section key={biome.id} class={`bw-biome bw-${biome.id}`}>
          <h3 class="inked">
            <Icon shape={BIOME_ICONS[biome.id]} />
            {biome.name}
          </h3>
          <div class="bw-trail">
            {biome.levels.map((level) => (
              <Stop key={level.id} level={level} next={level.id === menu.next_level} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
  return (
    <DialogButton icon={icons.map} opens={map}>
      Levels
    </DialogButton>
  );
}
