// Pictures that the page supplies. A batch names one by number.
import {
  ClampToEdgeWrapping,
  LinearFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from "three";

const WRAPS = {
  clamp: ClampToEdgeWrapping,
  repeat: RepeatWrapping,
  mirror: MirroredRepeatWrapping,
};
export type Wrap = keyof typeof WRAPS;

export interface Picture {
  image: HTMLCanvasElement | ImageBitmap;
  /** What lies beyond its edges. */
  across?: Wrap;
  down?: Wrap;
  /** Up close, its pixels show as squares. */
  blocky?: boolean;
}

export class Pictures {
  private readonly textures = new Map<number, Texture>();

  /** With no picture, it lets go of the one that had the number. */
  set(number: number, picture?: Picture): void {
    const texture = picture ? this.texture(number) : this.textures.get(number);
    if (!texture) return;
    // A texture cannot change size on the GPU, so it is sent afresh.
    texture.dispose();
    texture.image = picture?.image ?? null;
    texture.wrapS = WRAPS[picture?.across ?? "clamp"];
    texture.wrapT = WRAPS[picture?.down ?? "clamp"];
    texture.magFilter = picture?.blocky ? NearestFilter : LinearFilter;
    texture.needsUpdate = !!picture;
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
