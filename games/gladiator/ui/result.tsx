// How a run ended, beside the gladiator as it left him.
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../../../web/input/tap-guard.ts";
import { useMatch } from "../../../web/play/hooks.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Modal } from "../../../web/widgets/dialog.tsx";
import { Coin } from "../../../web/widgets/icon.tsx";
import { again, home } from "../../../web/widgets/icons.ts";
import { Bar, clockText, shortNumber } from "../../../web/widgets/readouts.tsx";
import { burst, laurel, skull } from "./art/emblems.ts";
import { Picture } from "./art/picture.tsx";
import { FACES } from "./art/portraits.ts";
import { RELICS } from "./art/relics.ts";
import { type PanelProps, SceneWindow } from "./hooks.tsx";
import type { Menu, RankPage } from "./messages.gen.ts";
import { startingAs } from "./standing.ts";
import { Medallion } from "./top-bar.tsx";

const MOST_NAMED = 4;
const ENDING =
  "The whole valley roars your name, and calls for more: start afresh, and fight until you fall.";

/** The totals are the menu's, since other runs may have earned renown while this one waited. */
function Renown({ earned, menu, rank }: { earned: number; menu: Menu; rank?: RankPage }) {
  const { renown: total, next_unlock: next } = menu;
  const isNew = ({ renown }: { renown: number }): boolean =>
    renown > Math.max(0, total - earned) && renown <= total;
  const champions = menu.champions.filter(isNew);
  const relics = menu.relics.filter(isNew);
  const names = [...champions, ...relics].map(({ name }) => name);
  const more = names.length - MOST_NAMED;
  return (
    <div class="gl-gain">
      <b>+{earned} renown</b>
      <Bar label="Renown" tone="purple" fill={next ? total / next.renown : 1}>
        {next ? `Next unlock: ${total}/${next.renown}` : `${total} in all`}
      </Bar>
      {(names.length > 0 || rank) && (
        <p>
          {champions.map(({ champion }) => (
            <Picture key={champion} of={FACES[champion]} />
          ))}
          {relics.slice(0, MOST_NAMED - champions.length).map((card) => (
            <Medallion key={card.relic} card={card} />
          ))}
          <span>
            {names.length > 0 &&
              `Unlocked: ${names.slice(0, MOST_NAMED).join(", ")}${more > 0 ? ` and ${more} more` : ""}. `}
            {rank && `Rank ${rank.rank} is open.`}
          </span>
        </p>
      )}
    </div>
  );
}

export function Result({ panel, menu }: PanelProps & { menu: Menu | null }) {
  const match = useMatch();
  useLayoutEffect(guardAgainstMashing, []);
  const { result, level } = panel;
  if (!result) return null;
  const { won, fights_won } = result;
  const endless = panel.mode === "endless";
  const best = menu?.honours.find((honours) => honours.level === level)?.best_waves;
  const headline = won ? "Champion!" : "Game over";
  // The win may not be in the menu yet, and a win by the debug handle's bot never will be.
  const onward = won && (match.practice || match.unsaved === null);
  const figures = [
    { name: endless ? "Waves" : "Fights", sign: <Picture of={laurel} />, value: fights_won },
    { name: "Slain", sign: <Picture of={skull} />, value: result.slain },
    { name: "Gold", sign: <Coin />, value: shortNumber(result.gold) },
    { name: "Well timed", sign: <Picture of={burst} />, value: result.well_timed },
    { name: "Time", sign: <Picture of={RELICS.hourglass} />, value: clockText(result.seconds) },
  ];
  return (
    <Modal label={headline} class="gl-result">
      <SceneWindow />
      <section class={classes("gl-slab", won ? "tone-gold" : "tone-red")}>
        <h2 class="ribbon inked">
          <span>{headline}</span>
        </h2>
        <p class="gl-scroll">
          <b>{result.cause}</b>
          {won ? ENDING : result.advice}
        </p>
        <ul>
          {figures.map(({ name, sign, value }) => (
            <li key={name}>
              {sign}
              <b>{value}</b>
              {name}
            </li>
          ))}
        </ul>
        {menu && match.unsaved === null && (
          <Renown
            earned={result.renown}
            menu={menu}
            rank={won && level === "hard" ? menu.ranks[panel.rank] : undefined}
          />
        )}
        {endless && best !== undefined && (
          <p class="gl-best">Best score: {Math.max(best, fights_won)}</p>
        )}
        <div class="gl-row">
          <Button label="Menu" round back icon={home} onPress={() => match.quit()} />
          <Button
            tone={onward ? "blue" : "red"}
            first={!onward}
            icon={again}
            onPress={() => match.restart()}
          >
            Restart
          </Button>
          {onward && (
            <Button
              tone="red"
              first
              onPress={() =>
                match.start(
                  "endless",
                  level,
                  menu?.endless ? { run: "continue" } : startingAs(panel),
                )
              }
            >
              On to Endless
            </Button>
          )}
        </div>
      </section>
    </Modal>
  );
}
