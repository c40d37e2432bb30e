// A fight's screen. It covers the scene, so that a touch aims or times a blow and is never a stick.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { claimPress } from "../../../../web/input/gestures.ts";
import { useInput } from "../../../../web/play/hooks.ts";
import { classes } from "../../../../web/widgets/button.tsx";
import { actionOf, Lesson } from "../hints.tsx";
import { type PanelProps, useTell } from "../hooks.tsx";
import type { Badge, FoePlate, Panel, Phase, Spot } from "../messages.gen.ts";
import { Announcement, TopBar } from "../top-bar.tsx";
import { Deeds } from "./deeds.tsx";
import { Pads } from "./pads.tsx";
import { Plates } from "./plates.tsx";

const TURNS: Partial<Record<Phase, string>> = {
  orders: "Your turn",
  deed: "You act",
  reply: "Enemy turn",
};

function Target({ foe: { name, intent, tactic } }: { foe: FoePlate }) {
  return (
    <p class="gl-target">
      <b>{name}. </b>
      {intent?.note && (
        <em>
          {intent.name}: {intent.note}.{" "}
        </em>
      )}
      {tactic}
    </p>
  );
}

/** Whose turn it is, over the badge being read, a lesson, or else what is known of the target. */
function Herald({ panel, reading }: { panel: Panel; reading: Badge | undefined }) {
  const { scene, lesson } = panel;
  const target = panel.foes.find(({ targeted }) => targeted);
  if (panel.announcement && !lesson) return <Announcement panel={panel} />;
  return (
    <>
      <p key={scene} class={`gl-turn inked ${scene}`}>
        {TURNS[scene]}
      </p>
      {reading ? (
        <p class="gl-target">
          <b>
            {reading.name} {reading.count}
          </b>
          : {reading.text}
        </p>
      ) : lesson ? (
        <Lesson lesson={lesson} />
      ) : (
        scene === "orders" && target && <Target foe={target} />
      )}
    </>
  );
}

export function Fight({ panel }: PanelProps) {
  const tell = useTell();
  const input = useInput();
  const safeArea = useRef<HTMLDivElement>(null);
  // Measuring makes the browser work out its styles, so it is not done for each new panel.
  const [sizes, setSizes] = useState({ margin: 0, rem: 16 });
  useLayoutEffect(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    setSizes({ margin: safeArea.current?.offsetLeft ?? 0, rem });
  }, [innerWidth, innerHeight]);
  // Each tap on a fighter explains the next of its badges.
  const [read, setRead] = useState<{ who: number | "hero"; at: number } | null>(null);
  useLayoutEffect(() => setRead(null), [panel.checkpoint]);
  const readNext = (who: number | "hero", badges: readonly Badge[]): void => {
    const at = read?.who === who ? read.at + 1 : 0;
    setRead(at < badges.length ? { who, at } : null);
  };
  const pick = (foe: FoePlate): void => {
    tell({ target: foe.mark });
    readNext(foe.mark, foe.targeted ? foe.badges : []);
  };
  const bearer =
    read?.who === "hero"
      ? panel.hero
      : panel.foes.find((foe) => foe.targeted && foe.mark === read?.who);
  const reading = read ? bearer?.badges[read.at] : undefined;
  const onDown = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    claimPress();
    if (target instanceof Element && target.closest(panel.timing ? ".gl-corner" : "button")) return;
    if (panel.timing) {
      input.buttons.press(actionOf("time"));
      input.buttons.lift(actionOf("time"));
      return;
    }
    if (!panel.asking) return;
    // His badges are over his head.
    const isAt = (spot: Spot, above = 0): boolean =>
      Math.abs(x - spot.x) < spot.width / 2 &&
      y > spot.head - above &&
      y < spot.feet + spot.width / 8;
    const foe = panel.foes.find(({ spot }) => isAt(spot));
    if (foe) pick(foe);
    else if (isAt(panel.hero.spot, 4 * sizes.rem)) readNext("hero", panel.hero.badges);
    else setRead(null);
  };
  return (
    <div
      class={classes("gl-field", !panel.asking && "waiting", panel.timing && "timing")}
      onPointerDown={onDown}
    >
      <Plates panel={panel} {...sizes} onPick={pick} />
      <Pads panel={panel} />
      <div ref={safeArea} class="overlay">
        <TopBar panel={panel} />
        <footer class="gl-orders">
          <div class="gl-herald">
            <Herald panel={panel} reading={reading} />
          </div>
          <Deeds panel={panel} />
        </footer>
      </div>
    </div>
  );
}
