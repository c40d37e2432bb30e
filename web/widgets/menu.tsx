import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { driveChoice, focusFirst } from "../input/menus.ts";
import { dropTapGuardInPlay, guardTaps } from "../input/tap-guard.ts";
import { usePageFlag } from "./page-flag.ts";

/** A screen whose buttons the arrow keys and a gamepad move between. */
export function Menu(props: { class: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  usePageFlag("menu");
  usePageFlag("screen");
  useLayoutEffect(() => {
    guardTaps();
    if (element.current) focusFirst(element.current);
    return dropTapGuardInPlay;
  }, []);
  return (
    <main ref={element} class={props.class} data-menu>
      {props.children}
    </main>
  );
}

/** Buttons offered in play. Keys move between them, and the game keeps its own controls. */
export function Choice(props: { class: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? driveChoice(element.current) : undefined), []);
  return (
    <div ref={element} class={props.class} data-choice>
      {props.children}
    </div>
  );
}
