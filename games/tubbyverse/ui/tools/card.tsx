import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortened } from "../../../../web/characters.ts";
import { classes, type Tone } from "../../../../web/widgets/button.tsx";

/** More than a card's lines can show. */
const MOST_LETTERS = 600;

interface CardProps {
  name: string;
  tag: string;
  tone: Tone;
  /** Stands before the name. */
  emblem?: ComponentChildren;
  /** By label. Empty ones are left out. */
  facts: Record<string, string>;
  /** It is scrolled into view when the list opens. */
  current?: boolean;
  /** Called when it is touched or one of its buttons takes the focus. */
  onNotice?(): void;
  children: ComponentChildren;
}

export function Card({ name, tag, tone, emblem, facts, current, onNotice, children }: CardProps) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The notice under the list takes its room in the same frame.
    if (current) requestAnimationFrame(() => element.current?.scrollIntoView({ block: "nearest" }));
  }, []);
  const title = shortened(name, MOST_LETTERS);
  return (
    <article
      ref={element}
      class={classes("tv-tool-card", `tone-${tone}`, current && "current")}
      aria-label={title}
      onPointerUp={onNotice}
      onFocusIn={onNotice}
    >
      <header>
        {emblem}
        <h2 class="inked" dir="auto">
          {title}
        </h2>
        <b>{tag}</b>
      </header>
      <dl>
        {Object.entries(facts)
          .filter(([, text]) => text !== "")
          .map(([label, text]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd dir="auto">{text.slice(0, MOST_LETTERS)}</dd>
            </div>
          ))}
      </dl>
      <div class="tv-tool-row">{children}</div>
    </article>
  );
}
