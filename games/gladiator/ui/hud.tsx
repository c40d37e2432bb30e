// Chooses what lies over the scene of a run.
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useInput } from "../../../web/play/hooks.ts";
import { Fight } from "./fight/fight.tsx";
import { type PanelProps, useTell, useTimingKeyGuard } from "./hooks.tsx";
import { Armory } from "./journey/armory.tsx";
import { Spoils, Stop } from "./journey/choices.tsx";
import { Fork } from "./journey/map.tsx";
import { Road } from "./journey/road.tsx";
import type { Phase } from "./messages.gen.ts";
import { options } from "./options.tsx";
import { Announcement, TopBar } from "./top-bar.tsx";

/** For a scene that asks nothing of the player. */
function Interlude(props: PanelProps) {
  return (
    <div class="gl-field">
      <div class="overlay">
        <TopBar {...props} />
        <Announcement {...props} />
      </div>
    </div>
  );
}

const SCREENS: Partial<Record<Phase, FunctionComponent<PanelProps>>> = {
  road: Road,
  fork: Fork,
  stop: Stop,
  armory: Armory,
  spoils: Spoils,
  muster: Fight,
  orders: Fight,
  deed: Fight,
  reply: Fight,
};

export function Hud({ panel }: PanelProps) {
  const tell = useTell();
  const input = useInput();
  const { timing, fast } = options();
  useLayoutEffect(() => tell({ timing_off: !timing, fast }), [timing, fast]);
  useTimingKeyGuard({ panel });
  const Screen = SCREENS[panel.scene] ?? Interlude;
  // The thumb that walked him here would keep the stick on the screen.
  useLayoutEffect(() => input.pointers.release(), [Screen]);
  return <Screen panel={panel} />;
}
