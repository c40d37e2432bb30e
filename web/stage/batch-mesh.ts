// One of a frame's batches as an instanced mesh, with one more for each of its extra passes.
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
} from "three";
import type { Batch } from "../engine/frame";
import { InstanceLayout, VertexLayout } from "../engine/layouts.gen";
import type { DrawList } from "./draw-list";
import type { Materials, PassName, Variant } from "./materials";
import type { Pictures } from "./pictures";

const lastSolidOrder = 900;
/** Mirrors come first, so that a reflection lands only where the depth buffer holds one. */
const mirrorOrder = -902;
const reflectionOrder = -901;

/** What a stage's meshes are made with and drawn in. */
export interface Staging {
  readonly materials: Materials;
  readonly pictures: Pictures;
  readonly scene: DrawList;
  readonly casters: DrawList;
}

function createGeometry(batch: Batch, instance: InterleavedBuffer): InstancedBufferGeometry {
  const vertex = new InterleavedBuffer(batch.vertices().slice(), VertexLayout.words);
  const geometry = new InstancedBufferGeometry();
  for (const [name, buffer] of Object.entries({ vertex, instance })) {
    geometry
      .setAttribute(name, new InterleavedBufferAttribute(buffer, 16, 0))
      .setAttribute(`${name}Rest`, new InterleavedBufferAttribute(buffer, buffer.stride - 16, 16));
  }
  return geometry.setIndex(new BufferAttribute(batch.indices().slice(), 1));
}

export class BatchMesh {
  readonly passes: Mesh<InstancedBufferGeometry>[] = [];
  private warming = false;
  private readonly revision: number;
  private readonly geometry: InstancedBufferGeometry;
  private readonly instances: InstancedInterleavedBuffer;
  private readonly reflection: Mesh | undefined;

  constructor(batch: Batch, { materials, pictures, scene, casters }: Staging) {
    const { material } = batch;
    const { castsShadow, layer, showsThrough, reflected, picture, cutOut, twoSided } =
      batch.finish();
    const { words } = InstanceLayout;
    const room = new Float32Array(Math.max(16, batch.count * 2) * words);
    this.revision = batch.revision;
    this.instances = new InstancedInterleavedBuffer(room, words).setUsage(DynamicDrawUsage);
    this.geometry = createGeometry(batch, this.instances);

    const worn = picture > 0 ? pictures.texture(picture) : undefined;
    const holes = cutOut ? { picture: worn, cutOut } : {};
    const addPass = (name: PassName, order: number, variant?: Variant, list = scene): Mesh => {
      const pass = new Mesh(this.geometry, materials.get(name, variant));
      pass.renderOrder = order;
      list.insert(pass);
      this.passes.push(pass);
      return pass;
    };
    const order = showsThrough ? lastSolidOrder : layer;
    addPass(material, material === "mirror" ? mirrorOrder : order, {
      picture: worn,
      cutOut,
      twoSided,
    });
    const thin = materials.get(material).transparent;
    if (castsShadow) addPass(thin ? "thinShadow" : "shadow", 0, holes, casters);
    if (material === "toon") addPass("ink", order, holes);
    // Drawn just before the body itself, so that only other things count as hiding it.
    if (showsThrough) addPass("silhouette", order - 1);
    if (reflected) this.reflection = addPass("reflection", reflectionOrder);
  }

  fits(batch: Batch): boolean {
    return batch.revision === this.revision && batch.count <= this.instances.count;
  }

  update(batch: Batch, mirrored: boolean): void {
    const { count } = batch;
    // Most batches are for another place or moment.
    if (count === 0 && this.geometry.instanceCount === 0 && !this.warming) return;
    this.warming = false;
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

  /** Has the next draw send its buffers. With no instances, Three.js does all but draw. */
  warm(): void {
    this.warming = true;
    for (const pass of this.passes) pass.visible ||= this.geometry.instanceCount === 0;
  }

  release(): void {
    for (const pass of this.passes) pass.removeFromParent();
    this.geometry.dispose();
  }
}
