import { useMatch } from "../../../web/play/hooks.ts";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { timer, trophy } from "../../../web/widgets/icons.ts";
import { clockText, shortNumber } from "../../../web/widgets/readouts.tsx";
import { ResultScreen } from "../../../web/widgets/result.tsx";
import { HeroesButton, hasHeroes } from "./heroes.tsx";
import * as icons from "./icons.ts";
import type { Menu, Panel, Prize } from "./messages.gen.ts";
import { Portrait } from "./portraits.tsx";
import { Crown, Sunrise } from "./sticker.tsx";
import { UpgradesButton } from "./upgrades.tsx";
import "./result.css";

function PrizeLine({ prize }: { prize: Prize }) {
  return (
    <p class={`bw-prize ${prize.kind}`}>
      {prize.hero && <Portrait hero={prize.hero} />}
      {prize.kind === "nightmare" && <Icon shape={icons.moon} />}
      {prize.kind === "crown" && <Crown />}
      {prize.text}
    </p>
  );
}

export function Result({ panel, menu }: { panel: Panel; menu: Menu | null }) {
  const match = useMatch();
  const { result } = panel;
  if (!result) return null;
  const endless = panel.mode === "endless";
  const unsaved = match.unsaved;
  const tier = panel.mode === "nightmare" ? menu?.nightmare : menu;
  const levels = tier?.biomes.flatMap((biome) => biome.levels) ?? [];
  // A win that is not saved unlocks nothing.
  const locked =
    unsaved && levels.some(({ id, unlocked }) => id === result.next_level && !unlocked);
  const next = locked ? null : result.next_level;
  const record = result.best && !unsaved;
  const score = {
    name: result.dawn && record ? "New best" : "Score",
    icon: <Icon shape={trophy} />,
    value: shortNumber(result.score),
  };
  const figures = [
    ...(endless ? [score] : []),
    { name: "Gold", icon: <Coin />, value: `+${shortNumber(result.gold_home)}` },
    { name: "Defeated", icon: <Icon shape={icons.skull} />, value: shortNumber(result.defeated) },
    { name: "Time", icon: <Icon shape={timer} />, value: clockText(result.seconds) },
  ];
  const prize = unsaved ? null : result.prize;
  return (
    <ResultScreen
      won={result.won || record}
      headline={record && !result.dawn ? "New Best!" : result.headline}
      crest={
        result.dawn && (
          <div class="bw-dawn rays">
            <Sunrise />
          </div>
        )
      }
      reason={result.reason}
      stars={endless ? undefined : result.stars}
      goals={result.goals}
      figures={figures}
      progress={prize && <PrizeLine prize={prize} />}
      note={unsaved ?? undefined}
      onMenu={() => match.quit()}
      onAgain={() => match.restart()}
      onNext={next === null ? undefined : () => match.start(panel.mode, next)}
    >
      {menu && <HeroesButton menu={menu} round news={prize?.hero} />}
      {menu && <UpgradesButton menu={menu} round={hasHeroes(menu)} />}
    </ResultScreen>
  );
}
