// Paints all of a model's colour textures on one canvas, so that the model is one draw.
import type { Accessors } from "./accessors.ts";
import {
  embedded,
  type Gltf,
  type GltfMaterial,
  item,
  ModelError,
  type TextureUse,
} from "./gltf.ts";

const PIXELS = 1024;
/** The rows at the top are white, for vertices with no texture, whose coordinates are zero. */
const WHITE_ROWS = 8;
const MOST_TEXTURES = 16;

export function colourOf(material: GltfMaterial = {}): {
  factor: number[];
  texture: TextureUse | undefined;
} {
  const old = material.extensions?.KHR_materials_pbrSpecularGlossiness;
  const plain = material.pbrMetallicRoughness;
  return {
    factor: old?.diffuseFactor ?? plain?.baseColorFactor ?? [1, 1, 1],
    texture: old?.diffuseTexture ?? plain?.baseColorTexture,
  };
}

function imageOf(json: Gltf, { index }: TextureUse): number | undefined {
  const { source, extensions } = item(json.textures, index, "a texture");
  return source ?? (extensions?.EXT_texture_webp ?? extensions?.EXT_texture_avif)?.source;
}

export class Atlas {
  /** The images in the order of their cells, and whether their transparency counts. */
  private readonly images = new Map<number, boolean>();
  private readonly columns: number;

  constructor(private readonly json: Gltf) {
    for (const material of json.materials ?? []) {
      const { texture } = colourOf(material);
      const image = texture && imageOf(json, texture);
      if (image !== undefined)
        this.images.set(image, (material.alphaMode ?? "OPAQUE") !== "OPAQUE");
    }
    if (this.images.size > MOST_TEXTURES) {
      throw new ModelError(
        `This model has ${this.images.size} colour textures; the limit is ${MOST_TEXTURES}.`,
      );
    }
    this.columns = Math.ceil(Math.sqrt(this.images.size));
  }

  /** Turns a primitive's texture coordinates into the canvas's. */
  place(use: TextureUse, uv: Float32Array): Float32Array | undefined {
    const cell = [...this.images.keys()].indexOf(imageOf(this.json, use) ?? -1);
    if (cell < 0) return undefined;
    const { offset = [], scale = [], rotation = 0 } = use.extensions?.KHR_texture_transform ?? {};
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const moved = uv.map((_, index) => {
      const axis = index % 2;
      const u = (uv[index - axis] ?? 0) * (scale[0] ?? 1);
      const v = (uv[index - axis + 1] ?? 0) * (scale[1] ?? 1);
      return (offset[axis] ?? 0) + (axis === 0 ? cos * u + sin * v : cos * v - sin * u);
    });
    const box = this.box(cell);
    // A cell cannot repeat, so each coordinate is brought into the first tile.
    return moved.map((value, index) => {
      const within =
        Math.abs(value - 0.5) < 0.52 ? Math.min(1, Math.max(0, value)) : value - Math.floor(value);
      return ((box[index % 2] ?? 0) + 1 + within * ((box[2 + (index % 2)] ?? 0) - 2)) / PIXELS;
    });
  }

  async paint(accessors: Accessors): Promise<HTMLCanvasElement> {
    const side = this.images.size > 0 ? PIXELS : 1;
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = canvas.getContext("2d");
    if (!pen) return canvas;
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, WHITE_ROWS);
    for (const [cell, [index, cutOut]] of [...this.images].entries()) {
      const { uri, bufferView } = item(this.json.images, index, "an image");
      const bytes = uri ? embedded(uri) : accessors.view(bufferView);
      const image = await createImageBitmap(new Blob([bytes])).catch(() => {
        throw new ModelError("One of this model's textures is not a picture that can be read.");
      });
      if (!cutOut) pen.fillRect(...this.box(cell));
      pen.drawImage(image, ...this.box(cell));
      image.close();
    }
    return canvas;
  }

  /** Left, top, width and height. */
  private box(cell: number): [number, number, number, number] {
    const width = Math.floor(PIXELS / this.columns);
    const height = Math.floor((PIXELS - WHITE_ROWS) / this.columns);
    const row = Math.floor(cell / this.columns);
    return [(cell % this.columns) * width, WHITE_ROWS + row * height, width, height];
  }
}
