import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusFirst } from "../input/menus.ts";

/** A screen whose buttons the arrow keys and a gamepad move between. */
export function Menu(props: { class: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (element.current) focusFirst(element.current);
  }, []);
  return (
    <main ref={element} class={props.class} data-menu>
      {props.children}
    </main>
  );
}
