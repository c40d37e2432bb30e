// Opens a save file without holding up the page.
import { startWorker } from "../engine/start-worker.ts";
import type { Watch } from "./batches.ts";
import type { Save } from "./entry.ts";
import { checkSize, readSaveFile, type SaveFile } from "./reading.ts";
import type { Piece } from "./reading-worker.ts";
import workerUrl from "./reading-worker.ts?worker&url";

/** The page reads this much in less time than a worker takes to start. */
const SMALL_BYTES = 2 ** 20;

export async function openSaveFile(file: Blob, watch: Watch, stop: AbortSignal): Promise<SaveFile> {
  checkSize(file);
  if (file.size <= SMALL_BYTES) return readSaveFile(file);
  const worker = startWorker(workerUrl);
  const save: Save = new Map();
  return new Promise<SaveFile>((resolve, reject) => {
    stop.addEventListener("abort", () => reject(stop.reason));
    // Such as a worker that could not be downloaded.
    worker.onerror = () => resolve(readSaveFile(file));
    worker.onmessage = ({ data }: MessageEvent<Piece>) => {
      if (stop.aborted) return;
      if ("refusal" in data) return reject(new Error(data.refusal));
      if ("files" in data) return resolve({ save, files: data.files });
      const entries = save.get(data.game) ?? [];
      entries.push(...data.entries);
      save.set(data.game, entries);
      watch(data.done);
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
