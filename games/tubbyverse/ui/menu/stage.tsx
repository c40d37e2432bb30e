// An uncovered part of the screen, in which the scene behind the menu frames an exhibit.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type SceneWindow, useSceneWindow } from "../../../../web/widgets/scene-window.ts";
import { useTell } from "../hooks.ts";
import type { Arena, Character, ItemType } from "../messages.gen.ts";

export interface Showing {
  characters?: readonly Character[];
  items?: readonly ItemType[];
  turning?: boolean;
  arena?: Arena;
}

export function Stage(props: Showing & { children?: ComponentChildren }) {
  const tell = useTell();
  const { characters = [], items = [], turning = false, arena = "grove" } = props;
  const [window, setWindow] = useState<SceneWindow | null>(null);
  const element = useSceneWindow(setWindow);
  // Without the words that do not show, so that typing them builds no model again.
  const shown = characters.map(({ sheet, ...rest }) => ({
    ...rest,
    sheet: { powers: sheet.powers.slice(0, 2) },
  }));
  useLayoutEffect(() => {
    if (window) tell({ exhibit: { characters: shown, items, turning, window, arena } });
  }, [JSON.stringify([shown, items, turning, window, arena])]);
  return (
    <div class="tv-menu-stage">
      <div ref={element} />
      {props.children}
    </div>
  );
}
