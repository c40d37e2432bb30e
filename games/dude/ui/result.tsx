import type { ComponentChildren } from "preact";
import { useMatch } from "../../../web/play/hooks.ts";
import { Button } from "../../../web/widgets/button.tsx";
import { Coin, Icon, Star } from "../../../web/widgets/icon.tsx";
import { timer, trophy } from "../../../web/widgets/icons.ts";
import { clockText } from "../../../web/widgets/readouts.tsx";
import { ResultScreen } from "../../../web/widgets/result.tsx";
import { ordinal } from "./arena-cards.tsx";
import { Sticker } from "./art/sticker.tsx";
import { crown, eye, wheel } from "./art/things.ts";
import { useTell } from "./hooks.ts";
import type { LevelUp, Menu, Panel } from "./messages.gen.ts";
import { RankPlate, unlockDrawing } from "./prizes.tsx";
import { Placings, useCollecting } from "./sidelines.tsx";

function NewLevel({ rank, gained: { levels, unlocks } }: { rank: number; gained: LevelUp }) {
  return (
    <p class="dd-level-up inked" role="status">
      <b>Level {rank}!</b>
      {unlocks.map((unlock) => (
        <span key={unlock.name}>
          <Sticker of={unlockDrawing(unlock)} />
          {unlock.name}
        </span>
      ))}
      <span>
        <Sticker of={wheel} />+{levels}
        <span class="unseen"> {levels > 1 ? "spins" : "spin"}</span>
      </span>
    </p>
  );
}

interface ResultProps {
  panel: Panel;
  menu: Menu | null;
  /** A room's own buttons, and what it says beside the result. */
  ways?: { out: ComponentChildren; on: ComponentChildren };
  children?: ComponentChildren;
}

export function Result({ panel, menu, ways, children }: ResultProps) {
  const match = useMatch();
  const tell = useTell();
  useCollecting(panel);
  const { result, placings } = panel;
  if (!result) return null;
  const unsaved = match.unsaved;
  // The menu already counts this match.
  const gained = menu?.level_ups.find(({ least_xp }) => least_xp <= result.xp);
  const progress =
    menu &&
    !unsaved &&
    (gained ? <NewLevel rank={menu.rank} gained={gained} /> : <RankPlate menu={menu} />);
  return (
    <ResultScreen
      won={result.won}
      headline={result.headline}
      reason={result.reason}
      crest={
        <>
          <div class="dd-beside">
            {placings && <Placings card={placings} backing={panel.sidelines.backing} />}
            {children}
          </div>
          <p class="dd-place inked">
            {result.crown && <Sticker of={crown} />}
            <b>{ordinal(result.place)}</b> of {result.players}
          </p>
        </>
      }
      goals={
        unsaved
          ? []
          : result.goals.map(({ text, name, met }) => ({
              text: met ? `${text}: you won ${name}!` : `Goal: ${text}`,
              met,
            }))
      }
      figures={[
        { name: "Picked up", icon: <Coin />, value: `+${result.coins}` },
        { name: "Prize coins", icon: <Icon shape={trophy} />, value: `+${result.prize}` },
        { name: "XP", icon: <Star />, value: `+${result.xp}` },
        { name: "Time", icon: <Icon shape={timer} />, value: clockText(result.seconds) },
      ]}
      progress={progress}
      note={unsaved ?? undefined}
      ways={ways}
      onMenu={() => match.quit()}
      onAgain={() => match.restart()}
    >
      {result.can_watch && (
        <Button tone="purple" label="Watch" round={!!ways} onPress={() => tell({ watch: 1 })}>
          <Sticker of={eye} />
          {!ways && "Watch"}
        </Button>
      )}
    </ResultScreen>
  );
}
