// Decodes the textures that a model's surfaces wear.
import { ImageUtils, type Texture, TextureInfo } from "@gltf-transform/core";
import type { Picture, Wrap } from "../stage/pictures.ts";
import { attempt } from "../tasks.ts";
import { type LeftOut, MODEL_LIMITS, overLimit } from "./limits.ts";
import type { Bytes } from "./packet.ts";

export type ModelPicture = Picture & { image: ImageBitmap };

const MOST_MEGAPIXELS = 70;
/** The browser would otherwise blacken what is clear, though an opaque material shows its colour. */
const AS_STORED = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;

function wrapOf(mode: number): Wrap {
  const { CLAMP_TO_EDGE, MIRRORED_REPEAT } = TextureInfo.WrapMode;
  return mode === CLAMP_TO_EDGE ? "clamp" : mode === MIRRORED_REPEAT ? "mirror" : "repeat";
}

async function decode(bytes: Bytes, side: number): Promise<ImageBitmap> {
  const whole = await createImageBitmap(new Blob([bytes]), AS_STORED);
  if (Math.max(whole.width, whole.height) <= side) return whole;
  return createImageBitmap(whole, {
    ...AS_STORED,
    resizeWidth: Math.min(side, whole.width),
    resizeHeight: Math.min(side, whole.height),
    resizeQuality: "high",
  }).finally(() => whole.close());
}

/** By its header, where that can be read. */
function isHuge(bytes: Bytes): boolean {
  const size = attempt(() => ImageUtils.getSize(bytes, ImageUtils.getMimeType(bytes) ?? ""));
  return !!size && size[0] * size[1] > MOST_MEGAPIXELS * 1e6;
}

export class ModelPictures {
  private readonly uses: { texture: Texture; sampling: Omit<Picture, "image"> }[] = [];

  /** From 1. Each way of sampling a texture has a number of its own. */
  numberOf(texture: Texture, info: TextureInfo): number {
    const sampling = {
      across: wrapOf(info.getWrapS()),
      down: wrapOf(info.getWrapT()),
      blocky: info.getMagFilter() === TextureInfo.MagFilter.NEAREST,
    };
    const known = this.uses.findIndex(
      (use) => use.texture === texture && JSON.stringify(use.sampling) === JSON.stringify(sampling),
    );
    if (known >= 0) return known + 1;
    if (this.uses.length === MODEL_LIMITS.textures) throw overLimit("textures");
    return this.uses.push({ texture, sampling });
  }

  /** In the order of their numbers, with a gap for each that is left out. */
  async decode(leftOut: LeftOut): Promise<(ModelPicture | undefined)[]> {
    // Together they take about 20 MB of a phone's graphics memory at the most.
    const side = this.uses.length <= 4 ? 1024 : this.uses.length <= 16 ? 512 : 256;
    const pictures: (ModelPicture | undefined)[] = [];
    for (const [index, { texture, sampling }] of this.uses.entries()) {
      const bytes = texture.getImage();
      const huge = bytes && isHuge(bytes);
      const image = bytes && !huge && (await decode(bytes, side).catch(() => null));
      pictures.push(image ? { image, ...sampling } : undefined);
      const name = (texture.getURI() || texture.getName()).slice(0, 60);
      const which = name ? `the picture “${name}”` : `picture ${index + 1}`;
      if (!bytes) leftOut.add(`${which}, which is not in the file`);
      else if (huge) leftOut.add(`${which}, which is over ${MOST_MEGAPIXELS} megapixels`);
      else if (!image) leftOut.add(`${which}, which this browser cannot read`);
    }
    return pictures;
  }
}
