// Decodes a glTF file for the engine, which poses and draws it like any other character.
// Three.js's GLTFLoader is not used: it would add its scene classes to every game's download.
import { Matrix4, Quaternion, Vector3 } from "three";
import { Accessors } from "./accessors.ts";
import { Atlas, colourOf } from "./atlas.ts";
import {
  type Animation,
  type Bytes,
  damaged,
  type Gltf,
  type GltfNode,
  item,
  ModelError,
  openGltf,
} from "./gltf.ts";
import { MODEL_LIMITS } from "./limits.ts";
import { CHANNELS, type Model, type Track, writePacket } from "./packet.ts";
import { countVertices, TRIANGLES, triangles, vertices } from "./surface.ts";

export interface Decoded {
  /** For `scene::read_model`. */
  packet: Bytes;
  /** Paints the picture that its texture coordinates refer to. */
  paint(): Promise<HTMLCanvasElement>;
}

const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

function overLimit(what: "triangles" | "nodes"): ModelError {
  const most = MODEL_LIMITS[what].toLocaleString("en");
  return new ModelError(`This model has more than ${most} ${what}. Simplify it and try again.`);
}

function restOf({ matrix, translation, rotation, scale }: GltfNode): number[] {
  const parts = [
    new Vector3().fromArray(translation ?? [0, 0, 0]),
    new Quaternion().fromArray(rotation ?? [0, 0, 0, 1]),
    new Vector3().fromArray(scale ?? [1, 1, 1]),
  ] as const;
  if (matrix) new Matrix4().fromArray(matrix).decompose(...parts);
  return parts.flatMap((part) => [...part]);
}

/** Builds a `Model` with parents before their children. */
class Reader {
  readonly model: Model = { nodes: [], links: [], surfaces: [], clips: [] };
  /** From the file's index of a node to the model's, and of a skin to its first link. */
  private readonly nodes = new Map<number, number>();
  private readonly skins = new Map<number, number>();
  private corners = 0;
  private points = 0;

  constructor(
    private readonly json: Gltf,
    private readonly accessors: Accessors,
    private readonly atlas: Atlas,
  ) {}

  async read(): Promise<Model> {
    const { scenes, scene = 0, nodes = [], animations = [] } = this.json;
    if (nodes.length > MODEL_LIMITS.nodes) throw overLimit("nodes");
    const children = new Set(nodes.flatMap((node) => node.children ?? []));
    const roots = [...nodes.keys()].filter((index) => !children.has(index));
    for (const root of scenes?.[scene]?.nodes ?? roots) this.addNode(root, -1);
    const shown = [...this.nodes];
    // Some exporters leave the skeleton out of the scene.
    for (const root of roots) if (!this.nodes.has(root)) this.addNode(root, -1);
    for (const [index, node] of shown) await this.addMesh(item(nodes, index, "a node"), node);
    for (const clip of animations) {
      this.model.clips.push({ name: `${clip.name ?? ""}`, tracks: this.tracksOf(clip) });
    }
    return this.model;
  }

  private addNode(index: number, parent: number): void {
    const node = item(this.json.nodes, index, "a node");
    if (this.nodes.has(index)) throw damaged("its nodes do not form a tree");
    const own =
      this.model.nodes.push({ name: `${node.name ?? ""}`, parent, rest: restOf(node) }) - 1;
    this.nodes.set(index, own);
    for (const child of node.children ?? []) this.addNode(child, own);
  }

  private firstLinkOf(skin: number): number {
    const { links } = this.model;
    const first = this.skins.get(skin) ?? links.length;
    if (this.skins.has(skin)) return first;
    const { joints, inverseBindMatrices } = item(this.json.skins, skin, "a skin");
    if (links.length + joints.length > 2 * MODEL_LIMITS.nodes) throw overLimit("nodes");
    const matrices =
      inverseBindMatrices === undefined
        ? undefined
        : this.accessors.read(inverseBindMatrices).values;
    for (const [index, joint] of joints.entries()) {
      const unbind = IDENTITY.map(
        (plain, at) => matrices?.[index * 16 + Math.floor(at / 3) * 4 + (at % 3)] ?? plain,
      );
      links.push({ node: this.nodes.get(joint) ?? -1, unbind });
    }
    this.skins.set(skin, first);
    return first;
  }

  private async addMesh({ mesh, skin }: GltfNode, node: number): Promise<void> {
    if (mesh === undefined) return;
    const link =
      skin === undefined
        ? this.model.links.push({ node, unbind: IDENTITY }) - 1
        : this.firstLinkOf(skin);
    for (const primitive of item(this.json.meshes, mesh, "a mesh").primitives) {
      const { mode = TRIANGLES } = primitive;
      if (mode < TRIANGLES) continue;
      const geometry = await this.accessors.geometry(primitive);
      this.points += countVertices(geometry);
      if (this.points > MODEL_LIMITS.triangles * 3) throw overLimit("triangles");
      const indices = triangles(geometry, mode);
      this.corners += indices.length;
      if (this.corners > MODEL_LIMITS.triangles * 3) throw overLimit("triangles");
      const material = this.json.materials?.[primitive.material ?? -1];
      const { factor, texture } = colourOf(material);
      const coordinates = geometry.attributes[`TEXCOORD_${texture?.texCoord ?? 0}`];
      const uv = texture && coordinates && this.atlas.place(texture, coordinates.values);
      this.model.surfaces.push({
        node,
        material: `${material?.name ?? ""}`,
        vertices: vertices(geometry, indices, { factor, uv, link, skinned: skin !== undefined }),
        indices,
      });
    }
  }

  private tracksOf({ channels, samplers }: Animation): Track[] {
    return channels.flatMap(({ sampler, target }) => {
      const node = this.nodes.get(target.node ?? -1);
      const channel = CHANNELS.indexOf(target.path);
      if (node === undefined || channel < 0) return [];
      const { input, output, interpolation } = item(samplers, sampler, "an animation sampler");
      const { values, width } = this.accessors.read(output);
      // A spline's key is a value between two tangents; straight lines join the values.
      const isValue = (_: number, index: number): boolean => Math.floor(index / width) % 3 === 1;
      return {
        node,
        channel,
        stepped: interpolation === "STEP",
        times: this.accessors.read(input).values,
        values: interpolation === "CUBICSPLINE" ? values.filter(isValue) : values,
      };
    });
  }
}

/** Whatever else goes wrong in reading comes of a field that is not what glTF says it is. */
async function worded<T>(job: () => Promise<T>): Promise<T> {
  return job().catch((error: unknown) => {
    throw error instanceof ModelError ? error : damaged("part of it is not valid glTF");
  });
}

/** `plain` leaves materials' colours out of the vertices, for a model that is dyed later. */
export function decodeModel(file: Blob, plain = false): Promise<Decoded> {
  return worded(async () => {
    if (file.size > MODEL_LIMITS.megabytes * 2 ** 20) {
      throw new ModelError(`This model is larger than the limit of ${MODEL_LIMITS.megabytes} MB.`);
    }
    const opened = await openGltf(file);
    const { json } = opened;
    if (plain) json.materials = (json.materials ?? []).map(({ name = "" }) => ({ name }));
    const accessors = await Accessors.open(opened);
    const atlas = new Atlas(json);
    const packet = writePacket(await new Reader(json, accessors, atlas).read());
    return { packet, paint: () => worded(() => atlas.paint(accessors)) };
  });
}
