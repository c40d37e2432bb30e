// The paste box: reads games from text or a file, and opens one at its review.

import { Signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import toolsUrl from "../../../../build/wasm/reversi-tools.wasm?url";
import { toolsOpener } from "../../../../web/engine/tools.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { readText } from "../../../../web/read-text.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { Marble } from "../art.tsx";
import { graph } from "../icons.ts";
import type { Mode } from "../messages.gen.ts";
import { openReview } from "../review/open.ts";

/** As in tools/transcripts.hpp. */
interface PastedGame {
  number: number;
  mode: Mode;
  moves: string;
  move_count: number;
  first: number;
  second: number;
  first_name: string;
  second_name: string;
}

interface PastedGames {
  games: PastedGame[];
  notes: string[];
}

/** As the reader's own limit, for a file that is not worth loading. */
const FILE_MEGABYTES = 16;
const GAMES_A_PAGE = 50;

const openReader = toolsOpener(toolsUrl, "The game reader");

/** Both outlive the dialog, so that the next game of a list is at hand after a review. */
const pastedText = new Signal("");
const pastedList = new Signal<PastedGames | undefined>(undefined);

async function bytesOf(source: Blob | string): Promise<Uint8Array> {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source.size > FILE_MEGABYTES * 2 ** 20)
    throw new Error(`The file is over ${FILE_MEGABYTES} MB, the limit.`);
  const text = await readText(source);
  // What the browser cannot read as text goes as it is, for the reader to know or to refuse.
  const isText = !text.includes("\ufffd") && !text.includes("\0");
  return isText ? bytesOf(text) : new Uint8Array(await source.arrayBuffer());
}

async function readGames(source: Blob | string): Promise<PastedGames> {
  const bytes = await bytesOf(source);
  return (await openReader()).callOwn("read", {}, bytes) as PastedGames;
}

const countOf = (games: readonly PastedGame[]): string =>
  games.length === 1 ? "1 game" : `${games.length} games`;

function GameList(props: { games: readonly PastedGame[]; onOpen(game: PastedGame): void }) {
  const { games, onOpen } = props;
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <ul ref={list} class="rv-games scrolls" aria-label={countOf(games)} data-group>
      {games.slice(0, shown).map((game) => (
        <li key={game.number}>
          <Button bare onPress={() => onOpen(game)}>
            <small>{game.number}</small> <span>{game.first_name || "Yellow"}</span>{" "}
            <b>
              <Marble side="yellow" />
              {game.first}–{game.second}
              <Marble side="blue" />
            </b>{" "}
            <span>{game.second_name || "Blue"}</span>
          </Button>
        </li>
      ))}
      {shown < games.length && (
        <li>
          <Button onPress={() => setShown(shown + GAMES_A_PAGE)}>
            {games.length - shown} more
          </Button>
        </li>
      )}
    </ul>
  );
}

export function PasteDialog({ onClose }: { onClose(): void }) {
  const match = useMatch();
  const text = pastedText.value;
  const list = pastedList.value;
  const { busy: reading, fault: failure, run } = useJobs();
  const field = useRef<HTMLTextAreaElement>(null);
  const open = (game: PastedGame): void =>
    openReview(match, { ...game, yellow: game.first_name, blue: game.second_name });
  const read = (source: Blob | string): Promise<void> =>
    run(async () => {
      const found = await readGames(source);
      // The dialog may have been closed while the reader downloaded.
      if (!field.current) return;
      const [first, second] = found.games;
      if (first && !second && found.notes.length === 0) open(first);
      else pastedList.value = found;
    });

  if (list) {
    return (
      <Dialog title={countOf(list.games)} class="rv-paste" onClose={onClose}>
        {list.notes.length > 0 && <p role="status">{list.notes.join(" ")}</p>}
        <GameList games={list.games} onOpen={open} />
        <Button
          onPress={() => {
            pastedList.value = undefined;
          }}
        >
          Paste another
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Review a game" class="rv-paste" onClose={onClose}>
      <textarea
        ref={field}
        aria-label="The game's moves"
        aria-invalid={failure !== ""}
        placeholder={"Paste moves such as f5 d6 c3 d3,\nor PGN, GGF, SGF or JSON"}
        autocapitalize="off"
        spellcheck={false}
        data-first
        value={text}
        onInput={(event) => {
          pastedText.value = event.currentTarget.value;
        }}
      />
      {failure && <p role="alert">{failure}</p>}
      <div class="rv-row">
        <FileButton disabled={reading} onFile={read}>
          Open a file
        </FileButton>
        <Button
          tone="gold"
          disabled={reading || text.trim() === ""}
          icon={graph}
          onPress={() => read(text)}
        >
          Review
        </Button>
      </div>
    </Dialog>
  );
}
