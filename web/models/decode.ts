// Decodes a glTF file for the engine, which poses and draws it like any other character.
import {
  type Animation,
  MathUtils,
  type mat4,
  type Node,
  type Primitive,
  type Root,
  type Skin,
} from "@gltf-transform/core";
import type { InstancedMesh, Visibility } from "@gltf-transform/extensions";
import { keysOf, weightKeys } from "./keys.ts";
import {
  damaged,
  type LeftOut,
  MODEL_LIMITS,
  MOST_NUMBERS,
  ModelError,
  overLimit,
  tooMuchData,
} from "./limits.ts";
import { openGltf } from "./open.ts";
import {
  type Bytes,
  CHANNELS,
  type Keys,
  type Model,
  type Morph,
  type Track,
  writePacket,
} from "./packet.ts";
import { paintsOf } from "./paints.ts";
import { type ModelPicture, ModelPictures } from "./pictures.ts";
import {
  countTriangles,
  type Faces,
  facesOf,
  morphOf,
  type Placing,
  uvReader,
  verticesOf,
} from "./surface.ts";

export interface Decoded {
  /** For `scene::read_model`. */
  packet: Bytes;
  /** In the order of the numbers that its surfaces name them by. */
  pictures: (ModelPicture | undefined)[];
  leftOut: string[];
}

const IDENTITY: mat4 = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const MOST_LINKS = 2 * MODEL_LIMITS.nodes;
/** Of the morph targets that clips move, and of the vertices that those move in all. */
const MOST_MORPHS = 256;
const MOST_MORPHED = 1_000_000;
const TOO_MANY_MORPHS = "some morph targets, as there are too many";

const primitivesOf = (node: Node): Primitive[] => node.getMesh()?.listPrimitives() ?? [];
const trianglesOf = (node: Node): number =>
  primitivesOf(node).reduce((sum, primitive) => sum + countTriangles(primitive), 0);

function weightsOf(node: Node): number[] {
  const own = node.getWeights();
  return own.length > 0 ? own : (node.getMesh()?.getWeights() ?? []);
}

function instancesOf(node: Node): InstancedMesh | null {
  return node.getSkin() ? null : node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
}

/** Where a copy of a node's mesh stands within the node. */
function placeOfCopy(node: Node, copy: number): mat4 {
  const part = <T extends number[]>(name: string, usual: T): T =>
    instancesOf(node)?.getAttribute(name)?.getElement(copy, usual) ?? usual;
  return MathUtils.compose(
    part("TRANSLATION", [0, 0, 0]),
    part("ROTATION", [0, 0, 0, 1]),
    part("SCALE", [1, 1, 1]),
    [...IDENTITY],
  );
}

/** Builds a `Model` with parents before their children. */
class ModelBuilder {
  readonly model: Model = { nodes: [], links: [], surfaces: [], clips: [] };
  readonly pictures = new ModelPictures();
  /** The model's index of each node, of each skin's first link, and of each morph's node. */
  private readonly nodes = new Map<Node, number>();
  private readonly skins = new Map<Skin, number>();
  private readonly morphs = new Map<Node, Map<number, number>>();
  /** Those that have a mesh to draw. */
  private readonly shown = new Set<Node>();
  private readonly spent = { triangles: 0, keys: 0, morphs: 0, morphed: 0 };

  constructor(
    root: Root,
    private readonly leftOut: LeftOut,
  ) {
    const tops = root.listNodes().filter((node) => !node.getParentNode());
    const scene = root.getDefaultScene() ?? root.listScenes()[0];
    for (const node of scene?.listChildren() ?? tops) this.addNode(node, -1, true);
    // Some exporters leave the skeleton out of the scene.
    for (const node of tops) if (!this.nodes.has(node)) this.addNode(node, -1, false);

    for (const node of this.shown) this.spent.triangles += trianglesOf(node);
    if (this.spent.triangles > MODEL_LIMITS.triangles) throw overLimit("triangles");
    for (const clip of root.listAnimations()) {
      this.model.clips.push({ name: `${clip.getName()}`, tracks: this.tracksOf(clip) });
    }
    for (const node of this.shown) this.addMesh(node, 0);
    for (const node of this.shown) this.addCopies(node);
  }

  private addNode(node: Node, parent: number, withinView: boolean): void {
    const visible = node.getExtension<Visibility>("KHR_node_visibility")?.getVisible() ?? true;
    const rest = [...node.getTranslation(), ...node.getRotation(), ...node.getScale()];
    const own = this.model.nodes.push({ name: `${node.getName()}`, parent, rest }) - 1;
    this.nodes.set(node, own);
    if (node.getMesh() && withinView && visible) this.shown.add(node);
    else if (node.getMesh()) this.leftOut.add("meshes that are hidden or outside its scene");
    for (const child of node.listChildren()) this.addNode(child, own, withinView && visible);
  }

  private addLink(node: Node, matrix: number[]): number {
    const unbind = matrix.filter((_, at) => at % 4 < 3);
    return this.model.links.push({ node: this.nodes.get(node) ?? -1, unbind }) - 1;
  }

  private firstLinkOf(skin: Skin): number {
    const first = this.skins.get(skin) ?? this.model.links.length;
    if (this.skins.has(skin)) return first;
    const joints = skin.listJoints();
    if (first + joints.length > MOST_LINKS) throw overLimit("nodes");
    for (const [index, joint] of joints.entries()) {
      this.addLink(joint, skin.getInverseBindMatrices()?.getElement(index, []) ?? IDENTITY);
    }
    this.skins.set(skin, first);
    return first;
  }

  private addMesh(node: Node, copy: number): void {
    const skin = node.getSkin();
    const link = skin ? this.firstLinkOf(skin) : this.addLink(node, placeOfCopy(node, copy));
    const placing = { link, skinned: !!skin, weights: weightsOf(node) };
    for (const primitive of primitivesOf(node)) {
      if (countTriangles(primitive) > 0) this.addSurfaces(node, facesOf(primitive), placing);
      else this.leftOut.add("points and lines");
    }
  }

  private addCopies(node: Node): void {
    const copies = instancesOf(node)?.listAttributes()[0]?.getCount() ?? 1;
    const triangles = trianglesOf(node);
    const room = Math.min(
      MOST_LINKS - this.model.links.length,
      (MODEL_LIMITS.triangles - this.spent.triangles) / Math.max(1, triangles),
    );
    const drawn = Math.min(copies, 1 + Math.max(0, Math.floor(room)));
    for (let copy = 1; copy < drawn; copy++) this.addMesh(node, copy);
    this.spent.triangles += (drawn - 1) * triangles;
    if (drawn < copies) this.leftOut.add("some copies of a mesh, as there are too many");
  }

  private addSurfaces(node: Node, faces: Faces, placing: Placing): void {
    const material = faces.primitive.getMaterial();
    const morphs = this.morphsOf(node, faces);
    for (const paint of paintsOf(material, this.leftOut)) {
      const { map, coverage } = paint;
      const mapped = map && uvReader(faces.primitive, map.info);
      if (map && !mapped) this.leftOut.add("a texture whose mesh has no coordinates for it");
      if (map && !mapped && coverage === "added") continue;
      this.model.surfaces.push({
        node: this.nodes.get(node) ?? -1,
        vertices: verticesOf(faces, paint, placing, this.leftOut),
        indices: faces.indices,
        picture: mapped ? this.pictures.numberOf(map.texture, map.info) : 0,
        coverage,
        twoSided: !!material?.getDoubleSided(),
        morphs,
      });
    }
  }

  private morphsOf(node: Node, faces: Faces): Morph[] {
    return [...(this.morphs.get(node) ?? [])].flatMap(([target, own]) => {
      if (this.spent.morphed > MOST_MORPHED) {
        this.leftOut.add(TOO_MANY_MORPHS);
        return [];
      }
      const morph = morphOf(faces, target, own);
      this.spent.morphed += morph.vertices.length;
      return morph.vertices.length > 0 ? morph : [];
    });
  }

  private tracksOf(clip: Animation): Track[] {
    return clip.listChannels().flatMap((channel) => {
      const [target, sampler] = [channel.getTargetNode(), channel.getSampler()];
      const path = channel.getTargetPath() ?? "";
      if (!target || !sampler?.getInput()?.getCount()) return [];
      const keys = keysOf(sampler);
      this.spent.keys += keys.times.length + keys.values.length;
      if (this.spent.keys > MOST_NUMBERS) throw tooMuchData();
      if (path === "weights") return this.shown.has(target) ? this.weightTracks(target, keys) : [];
      const node = this.nodes.get(target) ?? -1;
      return CHANNELS.includes(path) ? { node, channel: CHANNELS.indexOf(path), ...keys } : [];
    });
  }

  /** Each target that moves is given a node, as `scene::Morph` has it. */
  private weightTracks(node: Node, all: Keys): Track[] {
    const own = this.morphs.get(node) ?? new Map<number, number>();
    this.morphs.set(node, own);
    return (primitivesOf(node)[0]?.listTargets() ?? []).flatMap((_, target) => {
      const keys = weightKeys(all, target, weightsOf(node)[target] ?? 0);
      if (keys && !own.has(target) && this.spent.morphs++ < MOST_MORPHS) {
        const rest = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];
        own.set(target, this.model.nodes.push({ name: "", parent: -1, rest }) - 1);
      }
      const holder = own.get(target);
      if (keys && holder === undefined) this.leftOut.add(TOO_MANY_MORPHS);
      return keys && holder !== undefined ? { node: holder, channel: 0, ...keys } : [];
    });
  }
}

async function decode(file: Blob): Promise<Decoded> {
  const leftOut: LeftOut = new Set();
  const builder = new ModelBuilder((await openGltf(file, leftOut)).getRoot(), leftOut);
  const pictures = await builder.pictures.decode(leftOut);
  // A surface keeps its plain colour without its picture. Light would cover all of it.
  const surfaces = builder.model.surfaces.flatMap((surface) => {
    if (surface.picture === 0 || pictures[surface.picture - 1]) return surface;
    return surface.coverage === "added" ? [] : { ...surface, picture: 0 };
  });
  return { packet: writePacket({ ...builder.model, surfaces }), pictures, leftOut: [...leftOut] };
}

export function decodeModel(file: Blob): Promise<Decoded> {
  return decode(file).catch((error: unknown) => {
    // Whatever else goes wrong comes of a field that is not what glTF says it is.
    throw error instanceof ModelError ? error : damaged("part of it is not valid glTF");
  });
}
