// Fetches and decodes the files that the view asks for: the warrior, crests and players' models.
import warriorUrl from "../../../build/wasm/warrior.glb?url";
import { messageOf } from "../../../web/errors.ts";
import type { ViewCalls } from "../../../web/game.ts";
import { decodeModel } from "../../../web/models/decode.ts";
import { showToast } from "../../../web/widgets/toast.tsx";
import type { ImportReport, Wanted } from "./messages.gen.ts";

export type FileCalls = {
  wanted: [object, readonly Wanted[]];
  supply: [{ name: string; failed?: boolean }, null];
  inspect: [object, ImportReport];
};
export type View = ViewCalls<FileCalls>;

const CREST_PIXELS = 256;

let warrior: Promise<Blob> | undefined;

function fetchWarrior(): Promise<Blob> {
  warrior ??= fetch(warriorUrl).then((response) => response.blob());
  return warrior;
}

// It comes down beside the game's module. A failure is dealt with when the view asks for it.
fetchWarrior().catch(() => {});

/** The middle square of the picture, on paper. */
async function paintCrest(file: Blob): Promise<HTMLCanvasElement> {
  const image = await createImageBitmap(file);
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = CREST_PIXELS;
  const pen = canvas.getContext("2d");
  const side = Math.min(image.width, image.height);
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  if (pen) pen.fillStyle = "#fff8e6";
  pen?.fillRect(0, 0, CREST_PIXELS, CREST_PIXELS);
  pen?.drawImage(image, left, top, side, side, 0, 0, CREST_PIXELS, CREST_PIXELS);
  image.close();
  return canvas;
}

/** Only a fighter with a file of its own downloads the code for it. */
async function readFile(id: string): Promise<Blob> {
  return (await import("../../../web/saves/files.ts")).readFile(id);
}

async function supplyOne(view: View, { name, kind, picture }: Wanted): Promise<void> {
  const { pictures } = view;
  if (kind === "crest") {
    pictures.set(picture, await paintCrest(await readFile(name)));
    view.call("supply", { name });
    return;
  }
  const own = kind === "model";
  const { packet, paint } = await decodeModel(await (own ? readFile(name) : fetchWarrior()), !own);
  if (own) pictures.set(picture, await paint());
  view.call("supply", { name }, packet);
}

/** A fighter whose file fails is drawn without it. */
export async function supply(view: View): Promise<void> {
  const jobs = view.call("wanted", {}).map((wanted) =>
    supplyOne(view, wanted).catch((error: unknown) => {
      view.call("supply", { name: wanted.name, failed: true });
      if (wanted.kind === "warrior") warrior = undefined;
      else showToast(`A fighter's ${wanted.kind} could not be shown. ${messageOf(error)}`);
    }),
  );
  await Promise.all(jobs);
}

/** Reads all of a player's model as a fight would, or throws an error that says why it cannot. */
export async function inspectModel(view: View, file: Blob): Promise<ImportReport> {
  const { packet, paint } = await decodeModel(file);
  await paint();
  return view.call("inspect", {}, packet);
}
