import { Signal } from "@preact/signals";
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import { claimPress } from "../input/gestures.ts";
import { Icon } from "./icon.tsx";

/** Counts presses, for the open game's click sound. */
export const buttonPresses = new Signal(0);

export type Tone = "blue" | "green" | "gold" | "red" | "purple" | "plain";

export interface ButtonProps {
  onPress(): void;
  /** Stands before the children. */
  icon?: string;
  children?: ComponentChildren;
  /** The name for screen readers, where the content does not give it. */
  label?: string;
  /** A tooltip, which a screen reader gives after the name. */
  title?: string;
  class?: string;
  tone?: Tone;
  round?: boolean;
  /** Leaves all of the look to `class`. */
  bare?: boolean;
  /** A disabled button can still take the focus, so that it can be read. */
  disabled?: boolean;
  /** A press costs something, so the second half of a double tap is not another. */
  spends?: boolean;
  /** The state of a switch or a tab. */
  pressed?: boolean;
  /** Takes the focus when its menu opens. */
  first?: boolean;
  /** Is what Escape and a gamepad's B press. */
  back?: boolean;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** A pointer that goes further than this, in CSS pixels, is dragging. */
const TAP_SLOP = 16;
/** The longest gap that systems take for a double click by default. */
const DOUBLE_TAP_MS = 500;

/**
 * Follows its own pointer, because a second finger gives no `click`. Only a press that began on
 * the enabled button counts, and a drag never does.
 */
export function Button(props: ButtonProps) {
  const [press] = useState({ pointer: null as number | null, x: 0, y: 0, resting: false });
  const [, redraw] = useState(false);
  const rest = (resting: boolean): void => {
    press.resting = resting;
    redraw(resting);
    if (resting) setTimeout(() => rest(false), DOUBLE_TAP_MS);
  };
  const fire = (): void => {
    if (props.disabled || press.resting) return;
    if (props.spends) rest(true);
    buttonPresses.value++;
    props.onPress();
  };
  const onDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    claimPress();
    if (props.disabled || press.resting || event.button !== 0) return;
    Object.assign(press, { pointer: event.pointerId, x: event.clientX, y: event.clientY });
    event.currentTarget.toggleAttribute("data-down", true);
  };
  const dragged = ({ clientX, clientY }: PointerEvent): boolean =>
    Math.hypot(clientX - press.x, clientY - press.y) > TAP_SLOP;
  const onEnd = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.pointerId !== press.pointer) return;
    press.pointer = null;
    event.currentTarget.toggleAttribute("data-down", false);
    if (event.type === "pointerup" && !dragged(event)) fire();
  };
  const look = !props.bare && classes("button", props.round && "round");
  return (
    <button
      type="button"
      class={classes(look, `tone-${props.tone ?? "blue"}`, props.class)}
      aria-label={props.label}
      title={props.title}
      aria-disabled={props.disabled || press.resting || undefined}
      aria-pressed={props.pressed}
      data-first={props.first || undefined}
      data-back={props.back || undefined}
      onPointerDown={onDown}
      onPointerMove={(event) => dragged(event) && onEnd(event)}
      onPointerUp={onEnd}
      onPointerCancel={onEnd}
      onPointerLeave={onEnd}
      onClick={fire}
    >
      {props.icon && <Icon shape={props.icon} />}
      {props.children}
    </button>
  );
}
