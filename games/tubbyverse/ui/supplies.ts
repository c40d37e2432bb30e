// Fetches and decodes the files that the view asks for: the warrior, crests and players' models.
import warriorUrl from "../../../build/wasm/warrior.bin?url";
import { messageOf } from "../../../web/errors.ts";
import type { ViewCalls } from "../../../web/game.ts";
import type { Decoded } from "../../../web/models/decode.ts";
import { downloaded, MODEL_LIMITS } from "../../../web/models/limits.ts";
import type { Sparse } from "../../../web/play/hooks.ts";
import { showToast } from "../../../web/widgets/toast.tsx";
import type {
  Character,
  ImportReport,
  MoveCard,
  SparringDevices,
  SparringPanel,
  Wanted,
} from "./messages.gen.ts";

export type FileCalls = {
  wanted: [object, readonly Wanted[]];
  supply: [{ name: string; failed?: boolean }, null];
  inspect: [object, ImportReport];
  moves: [Sparse<Character>, MoveCard];
  spar: [SparringDevices, SparringPanel | null];
};
export type View = ViewCalls<FileCalls>;

const CREST_PIXELS = 256;

let warrior: Promise<ArrayBuffer> | undefined;

function fetchWarrior(): Promise<ArrayBuffer> {
  warrior ??= fetch(warriorUrl).then((response) => response.arrayBuffer());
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

/** Likewise the glTF library, for one with a model. */
export async function decodeModel(file: Blob): Promise<Decoded> {
  const reader = await downloaded("The model reader", import("../../../web/models/decode.ts"));
  return reader.decodeModel(file);
}

async function supplyOne(view: View, { name, kind, picture }: Wanted): Promise<void> {
  if (kind === "warrior") {
    view.call("supply", { name }, new Uint8Array(await fetchWarrior()));
    return;
  }
  const file = await readFile(name);
  const { packet, pictures } =
    kind === "model"
      ? await decodeModel(file)
      : { packet: undefined, pictures: [{ image: await paintCrest(file) }] };
  // The file that last had these numbers may have had more pictures.
  for (let index = 0; index < MODEL_LIMITS.textures; index++) {
    view.pictures.set(picture + index, pictures[index]);
  }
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
