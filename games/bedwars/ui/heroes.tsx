import { Button, classes } from "../../../web/widgets/button.tsx";
import { Dialog, DialogButton } from "../../../web/widgets/dialog.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, lock } from "../../../web/widgets/icons.ts";
import { HERO_TONES } from "./emblems.ts";
import { useSave } from "./hooks.ts";
import type { HeroCard, HeroKind, Menu } from "./messages.gen.ts";
import { Portrait } from "./portraits.tsx";
import "./heroes.css";

export function hasHeroes(menu: Menu): boolean {
  return menu.heroes.filter((hero) => hero.unlocked).length > 1;
}

function Card({ hero, chosen }: { hero: HeroCard; chosen: boolean }) {
  const save = useSave();
  return (
    <Button
      bare
      class="card bw-hero"
      tone={hero.unlocked ? HERO_TONES[hero.id] : "plain"}
      pressed={chosen}
      first={chosen}
      disabled={!hero.unlocked}
      onPress={() => chosen || void save.act({ hero: hero.id })}
    >
      <span class="emblem">
        <Portrait hero={hero.id} />
      </span>
      <span class="card-name">{hero.name}</span>
      <span class="card-text">{hero.text}</span>
      <span class="bw-hero-state inked">
        {chosen && <Icon shape={check} />}
        {!hero.unlocked && <Icon shape={lock} />}
        {hero.unlocked ? (chosen ? "Chosen" : "Choose") : `Win level ${hero.won_at}`}
      </span>
    </Button>
  );
}

/**
 * The button, with the choice of heroes that it opens. Nothing until there is a choice.
 * `news` is a hero just won.
 */
export function HeroesButton(props: { menu: Menu; round?: boolean; news?: HeroKind | null }) {
  const { menu, round, news } = props;
  if (!hasHeroes(menu)) return null;
  const choice = (onClose: () => void) => (
    <Dialog title="Heroes" class="bw-heroes" onClose={onClose}>
      {menu.heroes.map((hero) => (
        <Card key={hero.id} hero={hero} chosen={hero.id === menu.hero} />
      ))}
    </Dialog>
  );
  return (
    <DialogButton
      class={classes("bw-heroes-button", news && "news")}
      tone="red"
      label="Heroes"
      round={round}
      opens={choice}
    >
      <Portrait hero={news ?? menu.hero} />
      {!round && "Heroes"}
      {news && <span class="badge" data-mark="!" />}
    </DialogButton>
  );
}
