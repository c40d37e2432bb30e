// A list of screen-space rectangles drawn over the scene in one call.
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  type RawShaderMaterial,
} from "three";
import { blended, createMaterial } from "./materials";
import type { SharedUniforms } from "./uniforms";

export interface QuadKind {
  /** Floats for each rectangle. */
  readonly stride: number;
  /** Each attribute's size and offset within them. */
  readonly attributes: Record<string, readonly [size: number, offset: number]>;
  /** `position` runs from -1 to 1; `place(pixel)` takes CSS pixels from the top left. */
  readonly vertexShader: string;
  readonly fragmentShader: string;
  readonly renderOrder: number;
}

/** Rectangles past this many are left out: a screen could not show them apart. */
export const mostQuads = 2048;

const place = /* glsl */ `
in vec2 position;
vec4 place(vec2 pixel) { return vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0); }`;

export class Quads extends Mesh<InstancedBufferGeometry, RawShaderMaterial> {
  private readonly buffer: InstancedInterleavedBuffer;

  constructor(kind: QuadKind, shared: SharedUniforms, uniforms: Record<string, IUniform> = {}) {
    super(
      new InstancedBufferGeometry(),
      createMaterial(shared, {
        ...blended,
        depthTest: false,
        uniforms,
        vertexShader: place + kind.vertexShader,
        fragmentShader: kind.fragmentShader,
      }),
    );
    const { stride } = kind;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(mostQuads * stride), stride);
    this.buffer.setUsage(DynamicDrawUsage);
    const corners = new Float32Array([-1, -1, 1, -1, 1, 1, -1, 1]);
    this.geometry.setAttribute("position", new BufferAttribute(corners, 2));
    this.geometry.setIndex([0, 1, 2, 0, 2, 3]);
    for (const [name, [size, offset]] of Object.entries(kind.attributes)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
    }
    this.renderOrder = kind.renderOrder;
  }

  update(floats: Float32Array): void {
    const kept = floats.subarray(0, this.buffer.array.length);
    this.visible = kept.length > 0;
    if (!this.visible) return;
    this.buffer.array.set(kept);
    this.buffer.addUpdateRange(0, kept.length);
    this.buffer.needsUpdate = true;
    this.geometry.instanceCount = kept.length / this.buffer.stride;
  }

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
