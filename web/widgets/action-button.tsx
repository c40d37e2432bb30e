import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { claimPress } from "../input/gestures.ts";
import { useInput } from "../play/hooks.ts";
import { classes, type Tone } from "./button.tsx";

interface ActionButtonProps {
  /** Its place in the card's actions. */
  action: number;
  label: string;
  class: string;
  tone: Tone;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Works like the action's key: it acts as the finger lands, and is held until it lifts. */
export function ActionButton({ action, disabled, ...props }: ActionButtonProps) {
  const { buttons } = useInput();
  // One that vanishes under a finger never hears it lift.
  useLayoutEffect(() => () => buttons.lift(action), [buttons, action]);
  const onDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    claimPress();
    if (disabled || event.button !== 0) return;
    buttons.press(action);
    event.currentTarget.toggleAttribute("data-down", true);
  };
  const onEnd = (event: TargetedPointerEvent<HTMLElement>): void => {
    buttons.lift(action);
    event.currentTarget.toggleAttribute("data-down", false);
  };
  // Only a screen reader's press arrives as a click.
  const onClick = (): void => {
    if (!disabled) buttons.press(action);
    buttons.lift(action);
  };
  return (
    <button
      type="button"
      tabIndex={-1}
      class={classes("button", `tone-${props.tone}`, props.class)}
      aria-label={props.label}
      aria-disabled={disabled || undefined}
      onPointerDown={onDown}
      onPointerUp={onEnd}
      onPointerCancel={onEnd}
      onPointerLeave={onEnd}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {props.children}
    </button>
  );
}
