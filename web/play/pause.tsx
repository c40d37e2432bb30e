import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BasePanel } from "../game.ts";
import { keysOf, PAUSE } from "../input/bindings.ts";
import { isForBrowser } from "../input/keyboard.ts";
import { LostPads } from "../input/lost-pads.tsx";
import { topMenu } from "../input/menus.ts";
import { SettingsButton } from "../settings/dialog.tsx";
import { settings } from "../settings/settings.ts";
import { useSignal } from "../signal.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import * as icons from "../widgets/icons.ts";
import type { Play } from "./play.ts";

/** The key also works over a menu that is part of a match, which takes the class `pausable`. */
export function usePauseKey(play: Play, tabPauses: boolean): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const menu = topMenu();
      const tab = tabPauses && event.code === "Tab" && !menu;
      const bound = tab || keysOf(settings.value.keys, PAUSE).includes(event.code);
      if (!bound || event.repeat || isForBrowser(event)) return;
      if (menu && !menu.matches(".pause, .pausable")) return;
      event.preventDefault();
      if (!play.pause()) play.resume();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [play, tabPauses]);
}

/** Every HUD has one. Escape and a gamepad's Start press it too. */
export function PauseButton({ play }: { play: Play }) {
  return (
    <Button label="Pause" round back onPress={() => play.pause()}>
      <Icon shape={icons.pause} />
    </Button>
  );
}

/** It waits while the browser has the graphics. */
export function ResumeButton({ play }: { play: Play }) {
  const lost = useSignal(play.display.lost);
  return (
    <Button
      class="pause-resume"
      tone="green"
      first
      back
      disabled={lost}
      onPress={() => play.resume()}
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
export function forfeits(play: Play): boolean {
  const panel = play.panel.value;
  const undecided = !!panel && !panel.outcome && panel.checkpoint === undefined;
  return undecided && (play.state()?.tick ?? 0) >= TICKS_WORTH_ASKING;
}

export function QuitQuestion(props: { play: Play; way: "Quit" | "Leave"; onClose(): void }) {
  return (
    <Question title={`${props.way} this match?`} warning={FORFEIT} onClose={props.onClose}>
      <Button tone="red" onPress={() => props.play.quit()}>
        <Icon shape={icons.home} />
        {props.way}
      </Button>
    </Question>
  );
}

function warningsOf(play: Play, panel: BasePanel): { restart?: string; quit?: string } {
  if (play.unsaved.value || panel.outcome) return {};
  if (panel.checkpoint !== undefined) return { restart: play.opening.ui.restartWarning?.(panel) };
  return forfeits(play) ? { restart: FORFEIT, quit: FORFEIT } : {};
}

interface PauseProps {
  play: Play;
  panel: BasePanel;
  children: ComponentChildren;
}

export function PauseDialog({ play, panel, children }: PauseProps) {
  const lost = useSignal(play.display.lost);
  const [asking, setAsking] = useState<{ way: "restart" | "quit"; warning: string } | null>(null);
  const take = (way: "restart" | "quit"): void => {
    const warning = warningsOf(play, panel)[way];
    if (warning) setAsking({ way, warning });
    else play[way]();
  };
  const onClose = (): void => setAsking(null);
  return (
    <Dialog title="Paused" class="pause">
      {lost ? (
        <p role="alert">The browser took the graphics away. Wait a moment, or reload the page.</p>
      ) : (
        children
      )}
      <LostPads seats={play.devices.seats} />
      <ResumeButton play={play} />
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
          onRestart={() => play.restart()}
          onClose={onClose}
        />
      )}
      {asking?.way === "quit" && <QuitQuestion play={play} way="Quit" onClose={onClose} />}
    </Dialog>
  );
}
