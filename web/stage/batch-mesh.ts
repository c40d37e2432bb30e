// One of a frame's batches as an InstancedMesh, with one more for each of its extra passes.
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";
import type { Batch } from "../engine/frame";
import { InstanceLayout, StyleLayout, VertexLayout } from "../engine/layouts.gen";
import type { Materials } from "./materials";
import type { Pictures } from "./pictures";

const lastSolidOrder = 900;
/** Mirrors come first, so that a reflection lands only where the depth buffer holds one. */
const mirrorOrder = -902;
const reflectionOrder = -901;

function createGeometry(batch: Batch, styles: InstancedInterleavedBuffer): BufferGeometry {
  const vertices = new InterleavedBuffer(batch.vertices().slice(), VertexLayout.words);
  const attribute = (buffer: InterleavedBuffer, size: number, offset: number) =>
    new InterleavedBufferAttribute(buffer, size, offset);
  return new BufferGeometry()
    .setIndex(new BufferAttribute(batch.indices().slice(), 1))
    .setAttribute("position", attribute(vertices, 3, VertexLayout.position))
    .setAttribute("normal", attribute(vertices, 3, VertexLayout.normal))
    .setAttribute("uv", attribute(vertices, 2, VertexLayout.uv))
    .setAttribute("paint", attribute(vertices, 4, VertexLayout.color))
    .setAttribute("joints", attribute(vertices, 3, VertexLayout.bone))
    .setAttribute("traits", attribute(vertices, 3, VertexLayout.tinted))
    .setAttribute("tint", attribute(styles, 4, InstanceLayout.style + StyleLayout.tint))
    .setAttribute("state", attribute(styles, 2, InstanceLayout.style + StyleLayout.flash));
}

export class BatchMesh extends Group {
  private readonly revision: number;
  private readonly capacity: number;
  private readonly geometry: BufferGeometry;
  private readonly matrices: InstancedBufferAttribute;
  private readonly styles: InstancedInterleavedBuffer;
  private readonly meshes: InstancedMesh[];
  private readonly reflection: InstancedMesh | undefined;

  constructor(batch: Batch, materials: Materials, pictures: Pictures) {
    super();
    this.revision = batch.revision;
    this.capacity = Math.max(16, batch.count * 2);
    this.matrices = new InstancedBufferAttribute(new Float32Array(this.capacity * 16), 16);
    this.matrices.setUsage(DynamicDrawUsage);
    const { words } = InstanceLayout;
    this.styles = new InstancedInterleavedBuffer(new Float32Array(this.capacity * words), words);
    this.styles.setUsage(DynamicDrawUsage);
    this.geometry = createGeometry(batch, this.styles);

    const plain = materials[batch.material];
    const material = batch.picture > 0 ? pictures.wearing(batch.picture, plain) : plain;
    const surface = new InstancedMesh(this.geometry, material, 0);
    surface.castShadow = batch.castsShadow;
    surface.receiveShadow = true;
    surface.customDepthMaterial = materials.depth;
    this.meshes = [surface];
    if (batch.material === "toon") {
      this.meshes.push(new InstancedMesh(this.geometry, materials.ink, 0));
    }
    if (batch.showsThrough) {
      this.meshes.push(new InstancedMesh(this.geometry, materials.silhouette, 0));
    }
    if (batch.reflected) {
      this.reflection = new InstancedMesh(this.geometry, materials.reflection, 0);
      this.reflection.scale.y = -1;
      this.meshes.push(this.reflection);
    }
    for (const mesh of this.meshes) {
      mesh.instanceMatrix = this.matrices;
      // The view has culled already, and a moving crowd's bounds would be stale.
      mesh.frustumCulled = false;
      mesh.renderOrder = batch.showsThrough ? lastSolidOrder : batch.layer;
      // Drawn just before the body itself, so that only other things count as hiding it.
      if (mesh.material === materials.silhouette) mesh.renderOrder -= 1;
      if (mesh.material === materials.mirror) mesh.renderOrder = mirrorOrder;
      if (mesh === this.reflection) mesh.renderOrder = reflectionOrder;
      this.add(mesh);
    }
  }

  fits(batch: Batch): boolean {
    return batch.revision === this.revision && batch.count <= this.capacity;
  }

  update(batch: Batch, mirrored: boolean): void {
    if (this.reflection) this.reflection.visible = mirrored;
    const source = batch.instances();
    const target = this.matrices.array;
    for (let instance = 0; instance < batch.count; instance++) {
      let from = instance * InstanceLayout.words + InstanceLayout.place;
      let to = instance * 16;
      for (let column = 0; column < 4; column++) {
        for (let row = 0; row < 3; row++) target[to++] = source[from++] ?? 0;
        target[to++] = column === 3 ? 1 : 0;
      }
    }
    this.styles.array.set(source);
    for (const [buffer, used] of [
      [this.matrices, batch.count * 16],
      [this.styles, source.length],
    ] as const) {
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, used);
      buffer.needsUpdate = true;
    }
    for (const mesh of this.meshes) mesh.count = batch.count;
  }

  release(): void {
    this.removeFromParent();
    this.geometry.dispose();
    for (const mesh of this.meshes) mesh.dispose();
  }
}
