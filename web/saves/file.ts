// The exported save file; docs/saves.md describes it.
import { inBatches, lengthOf, type Watch } from "./batches.ts";
import { bytesOfFile, type Entry, filesIn, SAVE_VERSION, type Save } from "./entry.ts";

export const FORMAT = "pentacade-save";

/** What one file may hold. A larger save is exported as several, so that each opens again. */
export const FILE_LIMITS = { bytes: 256 * 2 ** 20, entries: 2_000_000 };

/** More than the punctuation round a whole file, a batch of entries or a file's text. */
const FRAME_BYTES = 100;

const base64Bytes = (ids: Iterable<string>): number =>
  [...ids].reduce((sum, id) => sum + (bytesOfFile(id) * 4) / 3 + FRAME_BYTES, 0);

/** Whole files, none past `limits`. `textOf` gives a file's Base64, or null if it is lost. */
export async function writeSaveFiles(
  save: Save,
  textOf: (id: string) => Promise<Blob | null>,
  watch: Watch = () => {},
  limits = FILE_LIMITS,
): Promise<Blob[]> {
  const begin = () => ({
    game: null as string | null,
    games: [] as BlobPart[],
    files: [] as BlobPart[],
    ids: new Set<string>(),
    bytes: FRAME_BYTES,
    entries: 0,
  });
  let part = begin();
  const parts = [part];
  const total = [...save.values()].reduce((sum, entries) => sum + entries.length, 0);
  let done = 0;

  const write = async (game: string, batch: Entry[]): Promise<void> => {
    const lines = new Blob([batch.map((entry) => JSON.stringify(entry)).join(",\n")]);
    const heading = new Blob([`\n${JSON.stringify(game)}:[\n`]);
    const ids = filesIn(batch);
    const bytes = heading.size + lines.size + base64Bytes(ids) + FRAME_BYTES;
    const fits =
      part.bytes + bytes <= limits.bytes && part.entries + batch.length <= limits.entries;
    if (!fits && part.entries > 0) {
      part = begin();
      parts.push(part);
    }
    if (part.game === game) part.games.push(",\n", lines);
    else part.games.push(part.game === null ? "" : "],", heading, lines);
    part.game = game;
    part.entries += batch.length;
    part.bytes += heading.size + lines.size + FRAME_BYTES;
    for (const id of ids) {
      const text = part.ids.has(id) ? null : await textOf(id);
      if (!text) continue;
      part.files.push(part.ids.size > 0 ? "," : "", `\n"${id}":"`, text, '"');
      part.ids.add(id);
      part.bytes += base64Bytes([id]);
    }
    done += batch.length;
    watch(done / total);
  };
  const weigh = (entry: Entry): number => lengthOf(entry) + base64Bytes(filesIn(entry));
  for (const [game, entries] of save) await inBatches(entries, (some) => write(game, some), weigh);

  return parts.map(({ game, games, files }) => {
    const head = `{"format":"${FORMAT}","version":${SAVE_VERSION},"games":{`;
    return new Blob([head, ...games, game === null ? "}" : "]}", ',"files":{', ...files, "}}\n"]);
  });
}
