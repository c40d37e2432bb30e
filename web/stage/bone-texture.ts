// Every pose of a frame in one float texture, so that a crowd of skinned bodies is one draw.
import { DataTexture, FloatType, RGBAFormat, type Texture } from "three";

/** In texels; a multiple of the three that a bone takes. */
const width = 384;
const rowFloats = width * 4;

export class BoneTexture {
  private floats = new Float32Array(0);
  private texture: DataTexture | undefined;

  update(bones: Float32Array): Texture {
    if (!this.texture || bones.length > this.floats.length) {
      this.dispose();
      const rows = 1 + Math.floor((bones.length * 1.25) / rowFloats);
      this.floats = new Float32Array(rows * rowFloats);
      this.texture = new DataTexture(this.floats, width, rows, RGBAFormat, FloatType);
    }
    this.floats.set(bones);
    if (bones.length > 0) this.texture.needsUpdate = true;
    return this.texture;
  }

  dispose(): void {
    this.texture?.dispose();
  }
}
