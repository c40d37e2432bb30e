// How a run ended, beside the gladiator as it left him.
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../../../web/input/tap-guard.ts";
import { useMatch } from "../../../web/play/hooks.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Modal } from "../../../web/widgets/dialog.tsx";
import { Coin } from "../../../web/widgets/icon.tsx";
import { again, home } from "../../../web/widgets/icons.ts";
import { clockText, shortNumber } from "../../../web/widgets/readouts.tsx";
import { burst, laurel, RELICS, skull } from "./art/emblems.ts";
import { Picture } from "./art/picture.tsx";
import { type PanelProps, SceneWindow } from "./hooks.tsx";
import type { Menu } from "./messages.gen.ts";

const ENDING =
  "You came with a wooden sword; now you wear his crown, and the whole valley roars your name. " +
  "The crowd calls for more: start afresh with a purse of gold, and fight until you fall.";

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
          <b>{won ? "The Bone King has fallen" : result.cause}</b>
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
                match.start("endless", level, menu?.endless ? { run: "continue" } : {})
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
