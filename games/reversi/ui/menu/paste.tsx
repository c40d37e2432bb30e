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
  mode: Mode;
  moves: string;
  move_count: number;
  first: number;
  second: number;
  first_name: string;
  second_name: string;
}

/** As the reader's own limit, for a file that is not worth loading. */
const FILE_MEGABYTES = 16;
const GAMES_A_PAGE = 50;

const openReader = toolsOpener(toolsUrl, "The game reader");

/** Both outlive the dialog, so that the next game of a list is at hand after a review. */
const pastedText = new Signal("");
const pastedGames = new Signal<readonly PastedGame[]>([]);

async function textOf(file: Blob): Promise<string> {
  if (file.size > FILE_MEGABYTES * 2 ** 20)
    throw new Error(`The file is over ${FILE_MEGABYTES} MB, the limit.`);
  const text = await readText(file);
  // The browser puts this for what it could not read.
  if (!text.includes("\ufffd")) return text;
  throw new Error(
    "This is binary data, or text in another encoding. Save it as plain text in UTF-8.",
  );
}

async function readGames(source: Blob | string): Promise<PastedGame[]> {
  const text = typeof source === "string" ? source : await textOf(source);
  return (await openReader()).callOwn("read", {}, new TextEncoder().encode(text)) as PastedGame[];
}

function GameList(props: { games: readonly PastedGame[]; onOpen(game: PastedGame): void }) {
  const { games, onOpen } = props;
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <ul ref={list} class="rv-games scrolls" aria-label={`${games.length} games`} data-group>
      {games.slice(0, shown).map((game, index) => (
        <li key={index}>
          <Button bare onPress={() => onOpen(game)}>
            <small>{index + 1}</small> <span>{game.first_name || "Yellow"}</span>{" "}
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
  const games = pastedGames.value;
  const { busy: reading, fault: failure, run } = useJobs();
  const field = useRef<HTMLTextAreaElement>(null);
  const open = (game: PastedGame): void =>
    openReview(match, { ...game, yellow: game.first_name, blue: game.second_name });
  const read = (source: Blob | string): Promise<void> =>
    run(async () => {
      const found = await readGames(source);
      // The dialog may have been closed while the reader downloaded.
      if (!field.current) return;
      if (found.length === 1 && found[0]) open(found[0]);
      else pastedGames.value = found;
    });

  if (games.length > 0) {
    return (
      <Dialog title={`${games.length} games`} class="rv-paste" onClose={onClose}>
        <GameList games={games} onOpen={open} />
        <Button
          onPress={() => {
            pastedGames.value = [];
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
        placeholder={"Paste moves such as f5 d6 c3 d3,\nor PGN, GGF or SGF"}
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
