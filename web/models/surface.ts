// Turns one glTF primitive into the engine's vertices and triangles.
import { VertexLayout } from "../engine/layouts.gen.ts";
import type { Geometry, Numbers } from "./gltf.ts";

export const TRIANGLES = 4;
const STRIP = 5;

function element(numbers: Numbers | undefined, index: number): Float32Array | undefined {
  return numbers?.values.subarray(index * numbers.width, (index + 1) * numbers.width);
}

export function countVertices({ attributes }: Geometry): number {
  return Math.floor((attributes.POSITION?.values.length ?? 0) / 3);
}

/** `mode` is a list of triangles, a strip or a fan. */
export function triangles(geometry: Geometry, mode: number): Uint32Array {
  const corners = Uint32Array.from(geometry.indices ?? Array(countVertices(geometry)).keys());
  if (mode === TRIANGLES) return corners.subarray(0, corners.length - (corners.length % 3));
  return new Uint32Array(Math.max(0, corners.length - 2) * 3).map((_, index) => {
    const first = Math.floor(index / 3);
    const order =
      mode === STRIP
        ? [first, first + 1 + (first % 2), first + 2 - (first % 2)]
        : [0, first + 1, first + 2];
    return corners[order[index % 3] ?? 0] ?? 0;
  });
}

/** Each is as long as its faces are large; the engine evens them out. */
function smoothNormals(positions: Numbers | undefined, indices: Uint32Array): Numbers {
  const values = new Float32Array(positions?.values.length ?? 0);
  for (let corner = 0; corner < indices.length; corner += 3) {
    const face = [...indices.subarray(corner, corner + 3)];
    const [a, b, c] = face.map((index) => element(positions, index));
    const edge = (to: Float32Array | undefined, axis: number): number =>
      (to?.[axis % 3] ?? 0) - (a?.[axis % 3] ?? 0);
    for (let axis = 0; axis < 3; axis++) {
      const part = edge(b, axis + 1) * edge(c, axis + 2) - edge(b, axis + 2) * edge(c, axis + 1);
      for (const index of face) values[index * 3 + axis] = (values[index * 3 + axis] ?? 0) + part;
    }
  }
  return { values, width: 3 };
}

/** The stage blends two bones, so these are the heaviest two and the second's share. */
function heaviest(joints: Float32Array, weights: Float32Array): [number, number, number] {
  const [first = 0, second = 0] = [0, 1, 2, 3].sort(
    (a, b) => (weights[b] ?? 0) - (weights[a] ?? 0),
  );
  const [most = 0, next = 0] = [weights[first], weights[second]];
  const bone = joints[first] ?? 0;
  return next > 0 ? [bone, joints[second] ?? 0, next / (most + next)] : [bone, bone, 0];
}

export interface Finish {
  factor: number[];
  uv: Float32Array | undefined;
  /** The link of a skin's first joint, or of the node that carries a rigid mesh. */
  link: number;
  skinned: boolean;
}

export function vertices(geometry: Geometry, indices: Uint32Array, finish: Finish): Float32Array {
  const { POSITION, NORMAL, COLOR_0, JOINTS_0, WEIGHTS_0 } = geometry.attributes;
  const normals = NORMAL ?? smoothNormals(POSITION, indices);
  const count = countVertices(geometry);
  const all = new Float32Array(count * VertexLayout.words);
  for (let index = 0; index < count; index++) {
    const vertex = all.subarray(index * VertexLayout.words, (index + 1) * VertexLayout.words);
    const [x = 0, y = 1, z = 0] = element(normals, index) ?? [];
    const length = Math.hypot(x, y, z);
    const color = element(COLOR_0, index);
    const joints = element(JOINTS_0, index);
    const weights = element(WEIGHTS_0, index);
    const [bone, second, share] =
      finish.skinned && joints && weights ? heaviest(joints, weights) : [0, 0, 0];
    vertex.set(POSITION?.values.subarray(index * 3, index * 3 + 3) ?? [], VertexLayout.position);
    vertex.set(length > 0 ? [x / length, y / length, z / length] : [0, 1, 0], VertexLayout.normal);
    vertex.set(
      [0, 1, 2].map((part) => (color?.[part] ?? 1) * (finish.factor[part] ?? 1)),
      VertexLayout.color,
    );
    vertex[VertexLayout.alpha] = 1;
    vertex.set([finish.link + bone, finish.link + second, share], VertexLayout.bone);
    vertex.set(finish.uv?.subarray(index * 2, index * 2 + 2) ?? [], VertexLayout.uv);
  }
  return all;
}
