// The board and the game's events, for a screen reader.
import { useLayoutEffect, useRef } from "preact/hooks";
import { inHand } from "../../../../web/input/in-hand.ts";
import { topMenu } from "../../../../web/input/menus.ts";
import { memo } from "../../../../web/widgets/memo.ts";
import { type PanelProps, useTell } from "../hooks.tsx";
import type { Panel } from "../messages.gen.ts";

const FILES = [..."abcdefgh"];
const CONTENTS: Record<string, string> = { y: "yellow", b: "blue", "*": "legal move" };

type RowProps = Pick<Panel, "squares" | "cursor"> & { row: number; tabStop: number };

const Row = memo(({ row, squares, tabStop, cursor }: RowProps) => {
  const tell = useTell();
  const cell = (index: number, name: string) => (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the shell reads the keys
    <td
      key={name}
      tabIndex={index === tabStop ? 0 : -1}
      onFocus={() => index !== cursor && tell({ kind: "cursor", index })}
      onClick={() => tell({ kind: "place", index })}
    >
      {`${name}, ${CONTENTS[squares.charAt(index % 8)] ?? "empty"}`}
    </td>
  );
  return <tr>{FILES.map((file, column) => cell(8 * row + column, `${file}${row + 1}`))}</tr>;
});

/**
 * Pointers fall through it, and its keys are the shell's, which move the view's cursor and place.
 * Only a screen reader's press arrives as a click.
 */
export function Squares({ panel }: PanelProps) {
  const grid = useRef<HTMLTableElement>(null);
  const { squares, cursor } = panel;
  const tabStop = cursor >= 0 ? cursor : Math.max(0, squares.indexOf("*"));
  useLayoutEffect(() => {
    const wanted = inHand.value === "keys" || grid.current?.contains(document.activeElement);
    if (cursor < 0 || !wanted || topMenu()) return;
    grid.current?.querySelectorAll("td")[cursor]?.focus({ preventScroll: true });
  }, [cursor]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern
    <table ref={grid} class="rv-squares" role="grid" aria-label="Board">
      <tbody>
        {FILES.map((_, row) => (
          <Row
            key={row}
            row={row}
            squares={squares.slice(8 * row, 8 * row + 8)}
            tabStop={tabStop >> 3 === row ? tabStop : -1}
            cursor={cursor >> 3 === row ? cursor : -1}
          />
        ))}
      </tbody>
    </table>
  );
}

export function Announcer({ panel }: { panel: Panel }) {
  return (
    <div class="unseen">
      <div role="log" aria-label="Moves">
        {panel.news.map(({ serial, text }) => (
          <p key={serial}>{text}</p>
        ))}
      </div>
      <p role="status" aria-label="Preview">
        {panel.preview}
      </p>
    </div>
  );
}
