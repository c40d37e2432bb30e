import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keysOf, PAUSE } from "../input/bindings.ts";
import { isForBrowser } from "../input/keyboard.ts";
import { LostPads } from "../input/lost-pads.tsx";
import { topMenu } from "../input/menus.ts";
import { SettingsButton } from "../settings/dialog.tsx";
import { settings } from "../settings/settings.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { useListener } from "../widgets/effects.ts";
import * as icons from "../widgets/icons.ts";
import { memo } from "../widgets/memo.ts";
import { useGraphicsLost, useMatch, usePads } from "./hooks.ts";
import type { BasePanel, Match } from "./match.ts";

/** The key also works over a menu that is part of a match, which takes the class `pausable`. */
export function usePauseKey(match: Match): void {
  useListener("keydown", (event) => {
    const menu = topMenu();
    const bound = keysOf(settings.value.keys, PAUSE).includes(event.code);
    if (!bound || event.repeat || isForBrowser(event)) return;
    if (menu && !menu.matches(".pause, .pausable")) return;
    event.preventDefault();
    if (!match.pause()) match.resume();
  });
}

/** Every HUD has one. Escape and a gamepad's Start press it too. */
export const PauseButton = memo(() => {
  const match = useMatch();
  return <Button label="Pause" round back icon={icons.pause} onPress={() => match.pause()} />;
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
      icon={icons.play}
      onPress={() => match.resume()}
    >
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
      <Button tone="red" icon={icons.again} onPress={onRestart}>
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
      <Button tone="red" icon={icons.home} onPress={() => match.quit()}>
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
        <Button tone="gold" disabled={lost} icon={icons.again} onPress={() => take("restart")}>
          Restart
        </Button>
        <SettingsButton worded />
        <Button tone="red" icon={icons.home} onPress={() => take("quit")}>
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
