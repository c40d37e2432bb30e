// Meshes in the order of their drawing. It is settled as they come, not in each frame.
import { type BufferGeometry, type Material, type Mesh, Scene } from "three";

export type Pass = Mesh<BufferGeometry, Material>;

/** Solids that share a material are drawn together. */
const group = ({ material }: Pass): number => (material.transparent ? -1 : material.id);

export class DrawList extends Scene {
  declare children: Pass[];
  /** The shaders place everything. */
  override matrixWorldAutoUpdate = false;

  insert(pass: Pass): void {
    pass.frustumCulled = false;
    this.add(pass);
    this.children.sort((a, b) => a.renderOrder - b.renderOrder || group(a) - group(b));
  }
}
