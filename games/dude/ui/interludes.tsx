// What covers the HUD while the player is not playing: before a round, once out, and watching.
import { useLayoutEffect } from "preact/hooks";
import { dropTapGuard, guardAgainstMashing } from "../../../web/input/tap-guard.ts";
import { useMatch } from "../../../web/play/hooks.ts";
import { Button } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { again, back, trophy } from "../../../web/widgets/icons.ts";
import { Choice, Menu } from "../../../web/widgets/menu.tsx";
import { usePageFlag } from "../../../web/widgets/page-flag.ts";
import { Sticker } from "./art/sticker.tsx";
import * as art from "./art/things.ts";
import { ACTION, ActionPrompt } from "./controls.tsx";
import { useTell } from "./hooks.ts";
import type { Arena, IntroCard, OutCard, Panel } from "./messages.gen.ts";
import { SidelineButtons } from "./sidelines.tsx";

export function Intro({ intro, arena }: { intro: IntroCard; arena: Arena }) {
  const mode = arena === "lobby" || arena === "podium" ? "show" : arena;
  return (
    <>
      <div class={`dd-intro dd-${mode}`} role="status">
        <Sticker of={art.MODES[mode]} />
        <h2 class="inked">{intro.title}</h2>
        <p>{intro.goal}</p>
      </div>
      {intro.count !== null && (
        <p key={intro.count} class="dd-count inked">
          {intro.count}
        </p>
      )}
    </>
  );
}

export function Out({ out }: { out: OutCard }) {
  const tell = useTell();
  const offered = out.lifeline_seconds !== null;
  usePageFlag("out");
  useLayoutEffect(() => {
    if (!offered) return;
    guardAgainstMashing();
    return dropTapGuard;
  }, [offered]);
  return (
    <>
      <div class="dd-out" role="alert">
        <h2 class="inked">{out.headline}</h2>
        <p class="inked">{out.reason}</p>
      </div>
      {offered && (
        <Choice class="dd-bar dd-offer">
          <Button
            tone="green"
            label="Use a lifeline"
            first
            onPress={() => tell({ lifeline: true })}
          >
            <Sticker of={art.GOODS.lifelines} />
            Use a lifeline
            <ActionPrompt index={ACTION.use} />
            <span key={out.lifeline_seconds} class="badge">
              {out.lifeline_seconds}
            </span>
          </Button>
          <Button tone="plain" label="No thanks" onPress={() => tell({ lifeline: false })}>
            No thanks
            <ActionPrompt index={ACTION.shove} />
          </Button>
        </Choice>
      )}
    </>
  );
}

/** Once the player's match is over it is a menu, which a gamepad works too. */
export function Watching({ panel }: { panel: Panel }) {
  const match = useMatch();
  const tell = useTell();
  const Bar = panel.outcome ? Menu : Choice;
  return (
    <Bar class="dd-bar dd-watching">
      {panel.outcome && (
        <Button label="Results" back onPress={() => tell({ watch: 0 })}>
          <Icon shape={trophy} />
          Results
        </Button>
      )}
      <div>
        <Button label="Previous player" tone="purple" round onPress={() => tell({ watch: -1 })}>
          <Icon shape={back} />
        </Button>
        <p class="inked" role="status">
          <small>Watching</small> {panel.watching}
        </p>
        <Button
          label="Next player"
          class="dd-next"
          tone="purple"
          round
          first
          onPress={() => tell({ watch: 1 })}
        >
          <Icon shape={back} />
        </Button>
      </div>
      {panel.outcome && !match.served && (
        <Button tone="green" onPress={() => match.restart()}>
          <Icon shape={again} />
          Again
        </Button>
      )}
      <SidelineButtons panel={panel} />
    </Bar>
  );
}
