import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keysOf, PAUSE } from "../input/bindings.ts";
import { isForBrowser } from "../input/keyboard.ts";
import { LostPads } from "../input/lost-pads.tsx";
import { topMenu } from "../input/menus.ts";
import { SettingsButton } from "../settings/dialog.tsx";
import { settings } from "../settings/settings.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import * as icons from "../widgets/icons.ts";
import { memo } from "../widgets/memo.ts";
import { useGraphicsLost, useMatch, usePads } from "./hooks.ts";
import type { BasePanel, Match } from "./match.ts";

/** The key also works over a menu that is part of a match, which takes the class `pausable`. */
export function usePauseKey(match: Match): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const menu = topMenu();
      const bound = keysOf(settings.value.keys, PAUSE).includes(event.code);
      if (!bound || event.repeat || isForBrowser(event)) return;
      if (menu && !menu.matches(".pause, .pausable")) return;
      event.preventDefault();
      if (!match.pause()) match.resume();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [match]);
}

/** Every HUD has one. Escape and a gamepad's Start press it too. */
export const PauseButton = memo(() => {
  const match = useMatch();
  return (
    <Button label="Pause" round back onPress={() => match.pause()}>
      <Icon shape={icons.pause} />
    </Button>
  );
});

/** It waits while the browser has the graphics. */
export function ResumeButton() {
  const match = useMatch();
  const lost = useGraphicsLost().value;
  return (
    <Button
      class="pause-resume"
      tone="green"
      first
      back
      disabled={lost}
      onPress={() => match.resume()}
    >
      <Icon shape={icons.play} />
      Resume
    </Button>
  );
}

interface QuestionProps {
  /** What it would cost. */
  warning: string;
  onClose(): void;
}

function Question(props: QuestionProps & { title: string; children: ComponentChildren }) {
  return (
    <Dialog title={props.title} class="failure" onClose={props.onClose}>
      <p>{props.warning}</p>
      <div class="button-row">
        <Button first onPress={props.onClose}>
          Keep it
        </Button>
        {props.children}
      </div>
    </Dialog>
  );
}

export function RestartQuestion({ onRestart, ...asked }: QuestionProps & { onRestart(): void }) {
  return (
    <Question title="Start again?" {...asked}>
      <Button tone="red" onPress={onRestart}>
        <Icon shape={icons.again} />
        Start again
      </Button>
    </Question>
  );
}

/** A match that has only just begun is nothing to lose. */
const TICKS_WORTH_ASKING = 180;
const FORFEIT = "This match will count as lost. You keep what you have earned in it so far.";

/** Whether leaving now would lose a match that has got under way. */
export function forfeits(match: Match): boolean {
  const panel = match.panel().value;
  const undecided = !!panel && !panel.outcome && panel.checkpoint === undefined;
  return undecided && match.tick >= TICKS_WORTH_ASKING;
}

export function QuitQuestion(props: { way: "Quit" | "Leave"; onClose(): void }) {
  const match = useMatch();
  return (
    <Question title={`${props.way} this match?`} warning={FORFEIT} onClose={props.onClose}>
      <Button tone="red" onPress={() => match.quit()}>
        <Icon shape={icons.home} />
        {props.way}
      </Button>
    </Question>
  );
}

interface PauseProps {
  panel: BasePanel;
  restartWarning: string | undefined;
  children: ComponentChildren;
}

export function PauseDialog({ panel, restartWarning, children }: PauseProps) {
  const match = useMatch();
  const lost = useGraphicsLost().value;
  const [asking, setAsking] = useState<{ way: "restart" | "quit"; warning: string } | null>(null);
  const take = (way: "restart" | "quit"): void => {
    const savedAsItGoes = panel.checkpoint !== undefined;
    const cost = savedAsItGoes ? way === "restart" && restartWarning : forfeits(match) && FORFEIT;
    if (cost && !match.unsaved && !panel.outcome) setAsking({ way, warning: cost });
    else match[way]();
  };
  const onClose = (): void => setAsking(null);
  return (
    <Dialog title="Paused" class="pause">
      {lost ? (
        <p role="alert">The browser took the graphics away. Wait a moment, or reload the page.</p>
      ) : (
        children
      )}
      <LostPads seats={usePads()} />
      <ResumeButton />
      <div class="button-row">
        <Button tone="gold" disabled={lost} onPress={() => take("restart")}>
          <Icon shape={icons.again} />
          Restart
        </Button>
        <SettingsButton worded />
        <Button tone="red" onPress={() => take("quit")}>
          <Icon shape={icons.home} />
          Quit
        </Button>
      </div>
      {asking?.way === "restart" && (
        <RestartQuestion
          warning={asking.warning}
          onRestart={() => match.restart()}
          onClose={onClose}
        />
      )}
      {asking?.way === "quit" && <QuitQuestion way="Quit" onClose={onClose} />}
    </Dialog>
  );
}
