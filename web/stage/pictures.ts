// Pictures that the page supplies. A batch names one by number.
import { SRGBColorSpace, Texture } from "three";

export class Pictures {
  private readonly textures = new Map<number, Texture>();

  set(number: number, image: HTMLCanvasElement): void {
    const texture = this.texture(number);
    // A texture cannot change size on the GPU, so it is sent afresh.
    texture.dispose();
    texture.image = image;
    texture.needsUpdate = true;
  }

  texture(number: number): Texture {
    const texture =
      this.textures.get(number) ??
      Object.assign(new Texture(), { colorSpace: SRGBColorSpace, flipY: false });
    this.textures.set(number, texture);
    return texture;
  }

  dispose(): void {
    for (const texture of this.textures.values()) texture.dispose();
  }
}
