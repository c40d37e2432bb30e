import { PauseButton } from "../../../../web/play/pause.tsx";
import { ActionButton } from "../../../../web/widgets/action-button.tsx";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import "../../../../web/widgets/coaching.css";
import { useMatch } from "../../../../web/play/hooks.ts";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { again, next } from "../../../../web/widgets/icons.ts";
import { usePageFlag } from "../../../../web/widgets/page-flag.ts";
import { useTell } from "../hooks.ts";
import type { Message, Panel, StoryCard } from "../messages.gen.ts";
import { ACTION, ActionPrompt, Controls } from "./controls.tsx";
import { gift } from "./icons.ts";
import { Lesson, useLearnt } from "./lessons.tsx";
import { Company, Plate } from "./plates.tsx";
import { useSpeech } from "./speech.ts";
import "./hud.css";
import "./controls.css";

const HURRY_SECONDS = 10;

function Story({ story, panel }: { story: StoryCard; panel: Panel }) {
  const tell = useTell();
  const last = story.line + 1 === story.lines;
  const colour = panel.fighters[story.seat ?? -1]?.color;
  return (
    <div class="overlay tf-hud">
      <h2 class="ribbon inked tone-red tf-chapter">
        <span>{story.title}</span>
      </h2>
      <div class="tf-corner">
        <PauseButton />
      </div>
      <div class="tf-story">
        <div key={story.line} class="tf-line" role="status">
          <b class="inked" style={{ background: colour }}>
            {story.speaker}
          </b>
          <p>{story.text}</p>
        </div>
        <Button
          tone="green"
          label={last ? "Fight" : "Next"}
          onPress={() => tell({ line: story.line + 1 })}
        >
          {last ? "Fight!" : "Next"}
          <ActionPrompt index={ACTION.strike} />
        </Button>
        {!last && (
          <Button tone="plain" label="Skip" onPress={() => tell({ line: story.lines })}>
            <Icon shape={next} />
            Skip
          </Button>
        )}
      </div>
    </div>
  );
}

const isWarning = (banner: Message | null): boolean => !!banner && banner.tone !== "plain";

function Clock({ panel }: { panel: Panel }) {
  const standing = panel.fighters.filter(({ health }) => health > 0).length;
  const note = panel.fighters.length > 2 ? `${standing} standing` : !panel.rung && panel.chapter;
  return (
    <div class="tf-clock">
      <span class="inked">
        {panel.title}
        {panel.rung !== null && ` · ${panel.rung}`}
      </span>
      <b
        class={classes("inked", panel.seconds_left <= HURRY_SECONDS && "tf-hurry")}
        role="timer"
        aria-label="Seconds left"
      >
        {panel.seconds_left}
      </b>
      <small class="inked">{!isWarning(panel.banner) && note}</small>
    </div>
  );
}

export function Hud({ panel }: { panel: Panel }) {
  const match = useMatch();
  useSpeech(panel.shout);
  useLearnt(panel.learnt);
  const player = panel.fighters[panel.seat];
  const rival = panel.fighters[panel.rival];
  usePageFlag(!panel.story && "plates");
  if (panel.story) return <Story story={panel.story} panel={panel} />;
  if (!player || !rival) return null;
  const company = panel.fighters.filter((other) => other !== player && other.player !== null);
  return (
    <div class={classes("overlay tf-hud", panel.outcome && "tf-decided")}>
      <header class="tf-top">
        <Plate fighter={player} side="left" />
        <Clock panel={panel} />
        <Plate key={rival.seat} fighter={rival} side="right" />
      </header>
      <div class="tf-side">
        <PauseButton />
        <ActionButton
          action={ACTION.spawn}
          label="Spawn an item"
          class="round"
          tone="gold"
          disabled={!panel.can_spawn}
        >
          <Icon shape={gift} />
          <ActionPrompt index={ACTION.spawn} />
        </ActionButton>
      </div>
      <div class="tf-news">
        {panel.fighters.length > 2 && <Company fighters={company} />}
        <ul class="tf-messages" aria-label="Combat messages">
          {panel.messages.map(({ number, text, tone }) => (
            <li key={number} class={`tf-${tone}`}>
              {text}
            </li>
          ))}
        </ul>
      </div>
      {panel.banner && (
        <p
          key={panel.banner.number}
          class={classes("tf-banner inked", isWarning(panel.banner) && "tf-warning")}
          role="status"
        >
          {panel.banner.text}
        </p>
      )}
      {player.health > 0 && !panel.outcome && <Controls fighter={player} />}
      {panel.hint && <Lesson key={panel.hint} hint={panel.hint} fighter={player} />}
      {panel.watching && (
        <div class="tf-watching">
          <p class="inked">Knocked out! The rest fight on.</p>
          <Button tone="green" label="Rematch" onPress={() => match.restart()}>
            <Icon shape={again} />
            Rematch
          </Button>
        </div>
      )}
    </div>
  );
}
