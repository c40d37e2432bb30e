// The paste box: reads games from text or a file, and opens one at its review.

import { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import toolsUrl from "../../../../build/wasm/reversi-tools.wasm?url";
import { toolsOpener } from "../../../../web/engine/tools.ts";
import { useMatch } from "../../../../web/play/hooks.ts";
import { readText } from "../../../../web/read-text.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { counted } from "../../../../web/words.ts";
import { graph } from "../icons.ts";
import type { Mode } from "../messages.gen.ts";
import { openReview } from "../review/open.ts";
import { GameList, type GameRow } from "./game-list.tsx";

/** As in tools/transcripts.hpp. */
interface PastedGame extends GameRow {
  mode: Mode;
  moves: string;
  move_count: number;
}

interface PastedGames {
  games: PastedGame[];
  notes: string[];
}

/** As the reader's own limit, for a file that is not worth loading. */
const FILE_MEGABYTES = 16;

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
      <Dialog title={counted(list.games.length, "game")} class="rv-paste" onClose={onClose}>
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
