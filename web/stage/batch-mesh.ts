// One of a frame's batches as an instanced mesh, with one more for each of its extra passes.
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from "three";
import type { Batch } from "../engine/frame";
import { InstanceLayout, StyleLayout, VertexLayout } from "../engine/layouts.gen";
import type { Materials } from "./materials";
import type { Pictures } from "./pictures";

const lastSolidOrder = 900;
/** Mirrors come first, so that a reflection lands only where the depth buffer holds one. */
const mirrorOrder = -902;
const reflectionOrder = -901;

function createGeometry(batch: Batch, instances: InterleavedBuffer): InstancedBufferGeometry {
  const vertices = new InterleavedBuffer(batch.vertices().slice(), VertexLayout.words);
  const attribute = (buffer: InterleavedBuffer, size: number, offset: number) =>
    new InterleavedBufferAttribute(buffer, size, offset);
  const geometry = new InstancedBufferGeometry()
    .setIndex(new BufferAttribute(batch.indices().slice(), 1))
    .setAttribute("position", attribute(vertices, 3, VertexLayout.position))
    .setAttribute("normal", attribute(vertices, 3, VertexLayout.normal))
    .setAttribute("uv", attribute(vertices, 2, VertexLayout.uv))
    .setAttribute("paint", attribute(vertices, 4, VertexLayout.color))
    .setAttribute("joints", attribute(vertices, 3, VertexLayout.bone))
    .setAttribute("traits", attribute(vertices, 3, VertexLayout.tinted))
    .setAttribute("place0", attribute(instances, 4, InstanceLayout.place))
    .setAttribute("place1", attribute(instances, 4, InstanceLayout.place + 4))
    .setAttribute("place2", attribute(instances, 4, InstanceLayout.place + 8))
    .setAttribute("tint", attribute(instances, 4, InstanceLayout.style + StyleLayout.tint))
    .setAttribute("state", attribute(instances, 2, InstanceLayout.style + StyleLayout.flash));
  // The view culls and orders. Without this, Three.js would visit every vertex to find bounds.
  geometry.boundingSphere = new Sphere();
  return geometry;
}

export class BatchMesh {
  readonly passes: Mesh<InstancedBufferGeometry>[] = [];
  private readonly revision: number;
  private readonly geometry: InstancedBufferGeometry;
  private readonly instances: InstancedInterleavedBuffer;
  private readonly reflection: Mesh | undefined;

  constructor(batch: Batch, materials: Materials, pictures: Pictures) {
    const { material } = batch;
    const { castsShadow, layer, showsThrough, reflected, picture } = batch.finish();
    const { words } = InstanceLayout;
    const room = new Float32Array(Math.max(16, batch.count * 2) * words);
    this.revision = batch.revision;
    this.instances = new InstancedInterleavedBuffer(room, words).setUsage(DynamicDrawUsage);
    this.geometry = createGeometry(batch, this.instances);

    const order = showsThrough ? lastSolidOrder : layer;
    const plain = materials[material];
    const surface = this.addPass(
      picture > 0 ? pictures.wearing(picture, plain) : plain,
      material === "mirror" ? mirrorOrder : order,
    );
    surface.castShadow = castsShadow;
    surface.receiveShadow = true;
    surface.customDepthMaterial = materials.depth;
    if (material === "toon") this.addPass(materials.ink, order);
    // Drawn just before the body itself, so that only other things count as hiding it.
    if (showsThrough) this.addPass(materials.silhouette, order - 1);
    if (reflected) {
      this.reflection = this.addPass(materials.reflection, reflectionOrder);
      this.reflection.matrixWorld.makeScale(1, -1, 1);
    }
  }

  fits(batch: Batch): boolean {
    return batch.revision === this.revision && batch.count <= this.instances.count;
  }

  update(batch: Batch, mirrored: boolean): void {
    const { count } = batch;
    this.geometry.instanceCount = count;
    for (const pass of this.passes) {
      pass.visible = count > 0 && (mirrored || pass !== this.reflection);
    }
    // Most batches stand still, and comparing costs less than sending.
    if (count === 0 || batch.isCopiedIn(this.instances.array)) return;
    this.instances.array.set(batch.instances());
    this.instances.addUpdateRange(0, count * InstanceLayout.words);
    this.instances.needsUpdate = true;
  }

  release(): void {
    for (const pass of this.passes) pass.removeFromParent();
    this.geometry.dispose();
  }

  private addPass(material: Material, renderOrder: number): Mesh {
    const pass = new Mesh(this.geometry, material);
    pass.frustumCulled = false;
    pass.renderOrder = renderOrder;
    this.passes.push(pass);
    return pass;
  }
}
