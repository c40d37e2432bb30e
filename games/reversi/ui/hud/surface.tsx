// Hands the pointer on the board to the view, which picks the tile by ray.
import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { claimPress } from "../../../../web/input/gestures.ts";
import type { Play } from "../../../../web/play/play.ts";
import type { CommandKind } from "../messages.gen.ts";
import { tell } from "../requests.tsx";

type SurfaceEvent = TargetedPointerEvent<HTMLElement>;

export function Surface({ play }: { play: Play }) {
  /** The pointer that is down. */
  const held = useRef<number | null>(null);
  const send = (kind: CommandKind, { clientX: x, clientY: y }: PointerEvent): void =>
    tell(play, { kind, x, y });
  const leave = (): void => {
    held.current = null;
    tell(play, { kind: "leave" });
  };
  const follows = ({ pointerId, isPrimary }: PointerEvent): boolean =>
    held.current === null ? isPrimary : held.current === pointerId;
  // A finger that is down as the game pauses plays nothing when it lifts.
  useLayoutEffect(() => play.phase.watch((phase) => phase === "paused" && leave()), [play]);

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
