import { useMatch } from "../../../web/play/hooks.ts";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { timer, trophy } from "../../../web/widgets/icons.ts";
import { clockText, shortNumber } from "../../../web/widgets/readouts.tsx";
import { ResultScreen } from "../../../web/widgets/result.tsx";
import * as icons from "./icons.ts";
import type { Menu, Panel } from "./messages.gen.ts";
import { UpgradesButton } from "./upgrades.tsx";

export function Result({ panel, menu }: { panel: Panel; menu: Menu | null }) {
  const match = useMatch();
  const { result } = panel;
  if (!result) return null;
  const endless = panel.mode === "endless";
  const unsaved = match.unsaved;
  const levels = menu?.biomes.flatMap((biome) => biome.levels) ?? [];
  // A win that is not saved unlocks nothing.
  const locked =
    unsaved && levels.some(({ id, unlocked }) => id === result.next_level && !unlocked);
  const next = locked ? null : result.next_level;
  const score = { name: "Score", icon: <Icon shape={trophy} />, value: shortNumber(result.score) };
  const figures = [
    ...(endless ? [score] : []),
    { name: "Gold", icon: <Coin />, value: `+${shortNumber(result.gold_home)}` },
    { name: "Defeated", icon: <Icon shape={icons.skull} />, value: shortNumber(result.defeated) },
    { name: "Time", icon: <Icon shape={timer} />, value: clockText(result.seconds) },
  ];
  const record = result.best && !unsaved;
  return (
    <ResultScreen
      won={result.won || record}
      headline={record ? "New Best!" : result.headline}
      reason={result.reason}
      stars={endless ? undefined : result.stars}
      goals={result.goals}
      figures={figures}
      note={unsaved ?? undefined}
      onMenu={() => match.quit()}
      onAgain={() => match.restart()}
      onNext={next === null ? undefined : () => match.start("campaign", next)}
    >
      {menu && <UpgradesButton menu={menu} />}
    </ResultScreen>
  );
}
