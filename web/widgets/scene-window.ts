// Tells a view which part of the screen the layout leaves to its scene.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "./effects.ts";

/** In shares of the screen's width and height, as `scene::Window`. */
export interface SceneWindow {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Give the result to an empty box as its `ref`. `onChange` hears of each new place of that box. */
export function useSceneWindow(
  onChange: (window: SceneWindow) => void,
): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const told = useRef("");
  const measure = (): void => {
    const place = box.current?.getBoundingClientRect();
    if (!place?.width || !place.height) return;
    const window = {
      left: place.x / innerWidth,
      top: place.y / innerHeight,
      width: place.width / innerWidth,
      height: place.height / innerHeight,
    };
    if (told.current === JSON.stringify(window)) return;
    told.current = JSON.stringify(window);
    onChange(window);
  };
  // A box that moves and keeps its size is not observed, so each render measures too.
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const watched of [box.current, document.body]) if (watched) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  // With large text a menu scrolls over the scene.
  useListener("scroll", measure, true);
  return box;
}
