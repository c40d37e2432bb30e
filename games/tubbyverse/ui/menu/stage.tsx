// An uncovered part of the screen, in which the scene behind the menu frames an exhibit.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTell } from "../hooks.ts";
import type { Character, ItemType } from "../messages.gen.ts";

export interface Showing {
  characters?: readonly Character[];
  items?: readonly ItemType[];
  turning?: boolean;
}

export function Stage(props: Showing & { children?: ComponentChildren }) {
  const tell = useTell();
  const { characters = [], items = [], turning = false } = props;
  const element = useRef<HTMLDivElement>(null);
  // Without the words that do not show, so that typing them builds no model again.
  const shown = characters.map(({ sheet, ...rest }) => ({
    ...rest,
    sheet: { powers: sheet.powers.slice(0, 1) },
  }));
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return;
    let sent = "";
    const show = (): void => {
      const { x, y, width, height } = frame.getBoundingClientRect();
      const window = {
        left: x / innerWidth,
        top: y / innerHeight,
        width: width / innerWidth,
        height: height / innerHeight,
      };
      if (width === 0 || sent === JSON.stringify(window)) return;
      sent = JSON.stringify(window);
      tell({ exhibit: { characters: shown, items, turning, window } });
    };
    const observer = new ResizeObserver(show);
    observer.observe(frame);
    observer.observe(document.body);
    show();
    return () => observer.disconnect();
  }, [JSON.stringify([shown, items, turning])]);
  return (
    <div class="tv-menu-stage">
      <div ref={element} />
      {props.children}
    </div>
  );
}
