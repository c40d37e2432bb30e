// A fighter's picture and model: each is checked, and then held until the fighter is saved.
import { MODEL_LIMITS } from "../../../../web/models/limits.ts";
import { idOf } from "../../../../web/saves/file-id.ts";
import { holdFile } from "../../../../web/saves/files.ts";
import type { View } from "../supplies.ts";
import { reportOnModel } from "./model-report.ts";

const PICTURE = { megabytes: 40, megapixels: 64 };
/** The longest sides of the stored crest and of what the palette reads. */
const CREST_PIXELS = 384;
const SAMPLE_PIXELS = 128;

export const PICTURE_LIMITS = `PNG, JPEG, WebP or GIF, up to ${PICTURE.megabytes} MB and ${PICTURE.megapixels} megapixels. Only a small copy is kept, without its metadata.`;
export const MODEL_LIMITS_TEXT = `A .glb or self-contained .gltf, up to ${MODEL_LIMITS.megabytes} MB and ${MODEL_LIMITS.triangles.toLocaleString("en")} triangles.`;

const UNREADABLE = "This file is not a picture that this browser can read. Try a PNG or a JPEG.";

async function hold(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const id = idOf(bytes);
  // A copy, since the player's own file may change or go.
  holdFile(id, new Blob([bytes]));
  return id;
}

/** An image element knows its size before it decodes a pixel, and it follows EXIF orientation. */
function load(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(UNREADABLE));
    image.src = url;
  });
}

function shrunk(
  source: HTMLImageElement | HTMLCanvasElement,
  side: number,
  smooth: boolean,
): CanvasRenderingContext2D {
  const scale = Math.min(1, side / Math.max(source.width, source.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(source.width * scale));
  canvas.height = Math.max(1, Math.round(source.height * scale));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser has no memory left for the picture.");
  pen.imageSmoothingEnabled = smooth;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return pen;
}

export async function attachPicture(file: Blob): Promise<{ crest: string; pixels: ImageData }> {
  if (file.size === 0) throw new Error("This picture's file is empty.");
  if (file.size > PICTURE.megabytes * 2 ** 20) {
    throw new Error(`This picture is larger than the limit of ${PICTURE.megabytes} MB.`);
  }
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    if (image.width * image.height === 0) throw new Error(UNREADABLE);
    if (image.width * image.height > PICTURE.megapixels * 1e6) {
      throw new Error(`This picture has more than the limit of ${PICTURE.megapixels} megapixels.`);
    }
    const { canvas } = shrunk(image, CREST_PIXELS, true);
    // Blending would add colours that the picture does not have.
    const sample = shrunk(canvas, SAMPLE_PIXELS, false);
    const pixels = sample.getImageData(0, 0, sample.canvas.width, sample.canvas.height);
    const small = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/webp", 0.9));
    if (!small) throw new Error(UNREADABLE);
    return { crest: await hold(small), pixels };
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function attachModel(
  view: View,
  file: Blob,
): Promise<{ model: string; report: string }> {
  const report = await reportOnModel(view, file);
  return { model: await hold(file), report };
}
