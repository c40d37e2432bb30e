// A fight's screen. It covers the scene, so that a touch aims or times a blow and is never a stick.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { claimPress } from "../../../../web/input/gestures.ts";
import { useInput } from "../../../../web/play/hooks.ts";
import { classes } from "../../../../web/widgets/button.tsx";
import { actionOf, Lesson } from "../hints.tsx";
import { type PanelProps, useTell } from "../hooks.tsx";
import type { Panel, Phase } from "../messages.gen.ts";
import { Announcement, TopBar } from "../top-bar.tsx";
import { Deeds, StepButton } from "./deeds.tsx";
import { Plates } from "./plates.tsx";

const TURNS: Partial<Record<Phase, string>> = {
  orders: "Your turn",
  deed: "You act",
  reply: "Enemy turn",
};

/** Whose turn it is, over a lesson or else what is known of the target. */
function Herald({ panel }: { panel: Panel }) {
  const { scene, hint } = panel;
  const target = panel.foes.find(({ targeted }) => targeted);
  const intent = target?.intent;
  if (panel.announcement && !hint) return <Announcement panel={panel} />;
  return (
    <>
      <p key={scene} class={`gl-turn inked ${scene}`}>
        {TURNS[scene]}
      </p>
      {hint ? (
        <Lesson hint={hint} text={panel.lesson} />
      ) : (
        scene === "orders" &&
        target && (
          <p class="gl-target">
            <b>{target.name}. </b>
            {intent?.note && (
              <em>
                {intent.name}: {intent.note}.{" "}
              </em>
            )}
            {target.tactic}
          </p>
        )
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
  const onDown = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    claimPress();
    if (target instanceof Element && target.closest(panel.timing ? ".gl-corner" : "button")) return;
    if (panel.timing) {
      input.buttons.press(actionOf("time"));
      input.buttons.lift(actionOf("time"));
      return;
    }
    const foe = panel.foes.find(
      ({ spot }) =>
        Math.abs(x - spot.x) < spot.width / 2 && y > spot.head && y < spot.feet + spot.width / 8,
    );
    if (foe && panel.asking) tell({ target: foe.mark });
  };
  return (
    <div
      class={classes("gl-field", !panel.asking && "waiting", panel.timing && "timing")}
      onPointerDown={onDown}
    >
      <Plates panel={panel} {...sizes} />
      <div ref={safeArea} class="overlay">
        <TopBar panel={panel} />
        <footer class="gl-orders">
          <StepButton panel={panel} />
          <div class="gl-herald">
            <Herald panel={panel} />
          </div>
          <Deeds panel={panel} />
        </footer>
      </div>
    </div>
  );
}
