// Turns one glTF primitive into the engine's vertices and triangles.
import { Primitive, type TextureInfo } from "@gltf-transform/core";
import type { Transform } from "@gltf-transform/extensions";
import { VertexLayout } from "../engine/layouts.gen.ts";
import { damaged, type LeftOut } from "./limits.ts";
import type { Morph } from "./packet.ts";
import type { Paint } from "./paints.ts";

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
/** A bone with less weight than this is not missed. */
const SLIGHT_WEIGHT = 0.2;

export function countTriangles(primitive: Primitive): number {
  const positions = primitive.getAttribute("POSITION");
  const corners = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(0, corners - 2) : 0;
}

export interface Faces {
  primitive: Primitive;
  /** The primitive's numbers for the vertices that it uses. Several may share one long list. */
  used: number[];
  /** Into `used`. */
  indices: Uint32Array;
}

export function facesOf(primitive: Primitive): Faces {
  const listed = primitive.getIndices()?.getArray();
  const count = primitive.getAttribute("POSITION")?.getCount() ?? 0;
  const mode = primitive.getMode();
  const renumbered = new Map<number, number>();
  const indices = new Uint32Array(countTriangles(primitive) * 3).map((_, at) => {
    const [face, corner] = [Math.floor(at / 3), at % 3];
    let place = at;
    if (mode === TRIANGLE_FAN) place = corner === 0 ? 0 : face + corner;
    // Every other face of a strip runs the other way round.
    if (mode === TRIANGLE_STRIP) place = face + (face % 2 && corner > 0 ? 3 - corner : corner);
    const vertex = listed?.[place] ?? place;
    if (vertex >= count) throw damaged("a mesh names a vertex or a bone that it lacks");
    if (!renumbered.has(vertex)) renumbered.set(vertex, renumbered.size);
    return renumbered.get(vertex) ?? 0;
  });
  return { primitive, used: [...renumbered.keys()], indices };
}

/** Gives none if the primitive lacks the set of coordinates that the texture names. */
export function uvReader(
  primitive: Primitive,
  info: TextureInfo,
): ((vertex: number) => number[]) | undefined {
  const transform = info.getExtension<Transform>("KHR_texture_transform");
  const set = primitive.getAttribute(`TEXCOORD_${transform?.getTexCoord() ?? info.getTexCoord()}`);
  if (!set) return undefined;
  const [left, top] = transform?.getOffset() ?? [0, 0];
  const [wide, high] = transform?.getScale() ?? [1, 1];
  const turn = transform?.getRotation() ?? 0;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return (vertex) => {
    const [u = 0, v = 0] = set.getElement(vertex, [0, 0]);
    // Exporters leave NaN on what was never unwrapped.
    return [
      left + cos * u * wide + sin * v * high || 0,
      top + cos * v * high - sin * u * wide || 0,
    ];
  };
}

/** The stage blends two bones, so it gives the heaviest two and the second's share. */
function boneReader(
  primitive: Primitive,
  leftOut: LeftOut,
): (vertex: number) => [number, number, number] {
  const sets = [0, 1].map((set) => ({
    joints: primitive.getAttribute(`JOINTS_${set}`),
    weights: primitive.getAttribute(`WEIGHTS_${set}`),
  }));
  return (vertex) => {
    const bones = sets.flatMap(({ joints }) => joints?.getElement<number[]>(vertex, []) ?? []);
    const pulls = sets.flatMap(({ weights }) => weights?.getElement<number[]>(vertex, []) ?? []);
    const order = [...pulls.keys()].sort((a, b) => (pulls[b] ?? 0) - (pulls[a] ?? 0));
    const [most = 0, next = 0, third = 0] = order.map((at) => pulls[at]);
    const [bone = 0, second = 0] = order.map((at) => bones[at]);
    if (third > SLIGHT_WEIGHT) leftOut.add("the pull of more than two bones on a vertex");
    return next > 0 ? [bone, second, next / (most + next)] : [bone, bone, 0];
  };
}

export interface Placing {
  /** The link of a skin's first joint, or of the node that carries a rigid mesh. */
  link: number;
  skinned: boolean;
  /** Of its morph targets, at rest. */
  weights: number[];
}

export function verticesOf(
  { primitive, used }: Faces,
  { factor, map, coverage, glow }: Paint,
  { link, skinned, weights }: Placing,
  leftOut: LeftOut,
): Float32Array {
  const shaped = (name: string): ((vertex: number) => number[]) => {
    const plain = primitive.getAttribute(name);
    const changes = primitive.listTargets().flatMap((target, index) => {
      const weight = weights[index];
      const shifts = weight && target.getAttribute(name);
      return plain && shifts ? { weight, shifts } : [];
    });
    return (vertex) =>
      changes.reduce(
        (sum, { weight, shifts }) =>
          shifts
            .getElement(vertex, [0, 0, 0])
            .map((part, axis) => (sum[axis] ?? 0) + part * weight),
        plain?.getElement(vertex, [0, 0, 0]) ?? [0, 0, 0],
      );
  };
  const [positionOf, normalOf] = [shaped("POSITION"), shaped("NORMAL")];
  const colors = coverage === "added" ? null : primitive.getAttribute("COLOR_0");
  const uvOf = map && uvReader(primitive, map.info);
  const bonesOf = skinned ? boneReader(primitive, leftOut) : undefined;
  const all = new Float32Array(used.length * VertexLayout.words);
  for (const [index, vertex] of used.entries()) {
    const at = index * VertexLayout.words;
    const color = colors?.getElement(vertex, [1, 1, 1, 1]);
    const [bone, second, share] = bonesOf?.(vertex) ?? [0, 0, 0];
    all.set(positionOf(vertex), at + VertexLayout.position);
    all.set(
      normalOf(vertex).map((part) => part || 0),
      at + VertexLayout.normal,
    );
    all.set(
      factor.map((part, channel) => part * (color?.[channel] ?? 1)),
      at + VertexLayout.color,
    );
    all.set([link + bone, link + second, share], at + VertexLayout.bone);
    all[at + VertexLayout.glow] = glow;
    if (uvOf) all.set(uvOf(vertex), at + VertexLayout.uv);
  }
  return all;
}

/** One of the primitive's targets, with only the vertices that it moves. */
export function morphOf({ primitive, used }: Faces, target: number, node: number): Morph {
  const all = primitive.listTargets()[target]?.getAttribute("POSITION");
  const [vertices, shifts]: [number[], number[]] = [[], []];
  const shift = [0, 0, 0];
  for (const [index, vertex] of used.entries()) {
    if (!all?.getElement(vertex, shift).some(Boolean)) continue;
    vertices.push(index);
    shifts.push(...shift);
  }
  return { node, vertices: Uint32Array.from(vertices), shifts: Float32Array.from(shifts) };
}
