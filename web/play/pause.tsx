import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keysOf, PAUSE } from "../input/bindings.ts";
import { isForBrowser } from "../input/keyboard.ts";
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
  /** What starting again would cost. */
  warning: string;
  onRestart(): void;
  onClose(): void;
}

export function RestartQuestion({ warning, onRestart, onClose }: QuestionProps) {
  return (
    <Dialog title="Start again?" class="failure" onClose={onClose}>
      <p>{warning}</p>
      <div class="button-row">
        <Button first onPress={onClose}>
          Keep it
        </Button>
        <Button tone="red" onPress={onRestart}>
          <Icon shape={icons.again} />
          Start again
        </Button>
      </div>
    </Dialog>
  );
}

interface PauseProps {
  play: Play;
  /** With one, Restart asks a second time. */
  warning?: string;
  children: ComponentChildren;
}

export function PauseDialog({ play, warning, children }: PauseProps) {
  const lost = useSignal(play.display.lost);
  const [asking, setAsking] = useState(false);
  const restart = (): void => play.restart();
  return (
    <Dialog title="Paused" class="pause">
      {lost ? (
        <p role="alert">The browser took the graphics away. Wait a moment, or reload the page.</p>
      ) : (
        children
      )}
      <ResumeButton play={play} />
      <div class="button-row">
        <Button tone="gold" disabled={lost} onPress={warning ? () => setAsking(true) : restart}>
          <Icon shape={icons.again} />
          Restart
        </Button>
        <SettingsButton worded />
        <Button tone="red" onPress={() => play.quit()}>
          <Icon shape={icons.home} />
          Quit
        </Button>
      </div>
      {asking && warning && (
        <RestartQuestion warning={warning} onRestart={restart} onClose={() => setAsking(false)} />
      )}
    </Dialog>
  );
}
