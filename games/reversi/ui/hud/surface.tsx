// Hands the pointer on the board to the view, which picks the tile by ray.

import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { claimPress } from "../../../../web/input/gestures.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { watch } from "../../../../web/watch.ts";
import { useTell } from "../hooks.tsx";
import type { CommandKind } from "../messages.gen.ts";

type SurfaceEvent = TargetedPointerEvent<HTMLElement>;

export function Surface() {
  const match = useMatch();
  const tell = useTell();
  /** The pointer that is down. */
  const held = useRef<number | null>(null);
  const send = (kind: CommandKind, { clientX: x, clientY: y }: PointerEvent): void =>
    tell({ kind, x, y });
  const leave = (): void => {
    held.current = null;
    tell({ kind: "leave" });
  };
  const follows = ({ pointerId, isPrimary }: PointerEvent): boolean =>
    held.current === null ? isPrimary : held.current === pointerId;
  // A finger that is down as the game pauses plays nothing when it lifts.
  useLayoutEffect(() => watch(match.phase, (phase) => phase === "paused" && leave()), []);

  const onDown = (event: SurfaceEvent): void => {
    claimPress();
    if (!follows(event) || event.button !== 0) return;
    held.current = event.pointerId;
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    send("press", event);
  };
  const onUp = (event: SurfaceEvent): void => {
    if (held.current !== event.pointerId) return;
    held.current = null;
    send("release", event);
    if (event.pointerType !== "mouse") leave();
  };
  return (
    <div
      class="rv-surface"
      onPointerDown={onDown}
      onPointerMove={(event) => follows(event) && send("point", event)}
      onPointerUp={onUp}
      onPointerCancel={(event) => follows(event) && leave()}
      onPointerLeave={(event) => follows(event) && leave()}
    />
  );
}
