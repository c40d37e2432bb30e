// Chooses what lies over the scene of a run.
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Fight } from "./fight/fight.tsx";
import { Armory } from "./journey/armory.tsx";
import { Fork, Spoils } from "./journey/choices.tsx";
import { Road } from "./journey/road.tsx";
import type { Scene } from "./messages.gen.ts";
import { useOptions } from "./options.tsx";
import { type PanelProps, tell, useTimingKeyGuard } from "./requests.tsx";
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

const SCREENS: Partial<Record<Scene, FunctionComponent<PanelProps>>> = {
  road: Road,
  fork: Fork,
  armory: Armory,
  spoils: Spoils,
  muster: Fight,
  orders: Fight,
  deed: Fight,
  reply: Fight,
};

export function Hud({ play, panel }: PanelProps) {
  const { timing, fast } = useOptions();
  useLayoutEffect(() => tell(play, { timing_off: !timing, fast }), [play, timing, fast]);
  useTimingKeyGuard({ play, panel });
  const Screen = SCREENS[panel.scene] ?? Interlude;
  // The thumb that walked him here would keep the stick on the screen.
  useLayoutEffect(() => play.devices.pointers.release(), [play, Screen]);
  return <Screen play={play} panel={panel} />;
}
