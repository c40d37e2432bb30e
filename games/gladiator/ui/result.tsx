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
import type { Menu, RenownGain } from "./messages.gen.ts";
import { startingAs } from "./standing.ts";
import { Medallion } from "./top-bar.tsx";

const MOST_MEDALLIONS = 3;
const ENDING =
  "The whole valley roars your name, and calls for more: start afresh, and fight until you fall.";

function Renown({
  gain: { earned, total, next, champions, relics, unlocked },
}: {
  gain: RenownGain;
}) {
  return (
    <div class="gl-gain">
      <b>+{earned} renown</b>
      <Bar label="Renown" tone="purple" fill={next ? total / next : 1}>
        {next ? `Next unlock: ${total}/${next}` : `${total} in all`}
      </Bar>
      {unlocked.length > 0 && (
        <p>
          {champions.map((champion) => (
            <Picture key={champion} of={FACES[champion]} />
          ))}
          {relics.slice(0, MOST_MEDALLIONS).map((card) => (
            <Medallion key={card.relic} card={card} />
          ))}
          <span>Unlocked: {unlocked.join(", ")}</span>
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
        {result.renown && match.unsaved === null && <Renown gain={result.renown} />}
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
