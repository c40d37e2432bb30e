// Pictures that the page supplies, and the materials that wear them. A batch names one by number.
import { type Material, SRGBColorSpace, Texture } from "three";

export class Pictures {
  private readonly textures = new Map<number, Texture>();
  private readonly materials = new Map<string, Material>();

  set(number: number, image: HTMLCanvasElement): void {
    const texture = this.texture(number);
    // A texture cannot change size on the GPU, so it is sent afresh.
    texture.dispose();
    texture.image = image;
    texture.needsUpdate = true;
  }

  /** `plain` with its colour multiplied by the picture's, and open where that is transparent. */
  wearing(number: number, plain: Material): Material {
    const key = `${number} ${plain.uuid}`;
    const { onBeforeCompile, customProgramCacheKey } = plain;
    const map = this.texture(number);
    const material =
      this.materials.get(key) ??
      Object.assign(plain.clone(), { map, alphaTest: 0.5, onBeforeCompile, customProgramCacheKey });
    this.materials.set(key, material);
    return material;
  }

  dispose(): void {
    for (const held of [...this.textures.values(), ...this.materials.values()]) held.dispose();
  }

  private texture(number: number): Texture {
    const texture =
      this.textures.get(number) ??
      Object.assign(new Texture(), { colorSpace: SRGBColorSpace, flipY: false });
    this.textures.set(number, texture);
    return texture;
  }
}
