// Reads a large save file away from the page, and hands it over in pieces that the page takes in turn.
import { messageOf } from "../errors.ts";
import { inBatches } from "./batches.ts";
import type { Entry } from "./entry.ts";
import { readSaveFile } from "./reading.ts";

export type Piece =
  | { game: string; entries: Entry[]; done: number }
  | { files: Map<string, Blob> }
  | { refusal: string };

const send = (piece: Piece): void => postMessage(piece);

addEventListener("message", async ({ data }: MessageEvent<Blob>) => {
  try {
    const { save, files } = await readSaveFile(data);
    const total = [...save.values()].reduce((sum, entries) => sum + entries.length, 0);
    let sent = 0;
    for (const [game, all] of save) {
      await inBatches(all, (entries) => {
        sent += entries.length;
        send({ game, entries, done: sent / total });
      });
    }
    send({ files });
  } catch (error) {
    send({ refusal: messageOf(error) });
  }
});
