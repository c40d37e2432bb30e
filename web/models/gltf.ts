// Opens a .glb or a self-contained .gltf: its JSON and its buffers. It never fetches anything.
import { readText } from "../read-text.ts";
import { fromBase64 } from "../saves/base64.ts";

/** The parts of glTF 2.0 that are read. A file may lack or garble any of them. */
export interface Gltf {
  asset?: { version?: string };
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: GltfNode[];
  meshes?: { primitives: Primitive[] }[];
  skins?: { joints: number[]; inverseBindMatrices?: number }[];
  materials?: GltfMaterial[];
  textures?: { source?: number; extensions?: Record<string, { source?: number }> }[];
  images?: { uri?: string; bufferView?: number }[];
  animations?: Animation[];
  accessors?: Accessor[];
  bufferViews?: BufferView[];
  buffers?: { uri?: string }[];
}

export interface GltfNode {
  name?: string;
  children?: number[];
  mesh?: number;
  skin?: number;
  matrix?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
}

export interface Draco {
  bufferView: number;
  attributes: Record<string, number>;
}

export interface Primitive {
  attributes: Record<string, number | undefined>;
  indices?: number;
  material?: number;
  mode?: number;
  extensions?: { KHR_draco_mesh_compression?: Draco };
}

export interface TextureUse {
  index: number;
  texCoord?: number;
  extensions?: {
    KHR_texture_transform?: { offset?: number[]; scale?: number[]; rotation?: number };
  };
}

export interface GltfMaterial {
  name?: string;
  alphaMode?: string;
  pbrMetallicRoughness?: { baseColorFactor?: number[]; baseColorTexture?: TextureUse };
  extensions?: {
    KHR_materials_pbrSpecularGlossiness?: { diffuseFactor?: number[]; diffuseTexture?: TextureUse };
  };
}

export interface Animation {
  name?: string;
  channels: { sampler: number; target: { node?: number; path: string } }[];
  samplers: { input: number; output: number; interpolation?: string }[];
}

export interface Run {
  bufferView?: number;
  byteOffset?: number;
  componentType: number;
}

export interface Accessor extends Run {
  count: number;
  type: string;
  normalized?: boolean;
  sparse?: { count: number; indices: Run; values: Omit<Run, "componentType"> };
}

export interface Slice {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

export interface Meshopt extends Slice {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export interface BufferView extends Slice {
  byteStride?: number;
  extensions?: { EXT_meshopt_compression?: Meshopt; KHR_meshopt_compression?: Meshopt };
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Opened {
  json: Gltf;
  buffers: Bytes[];
}

export interface Numbers {
  values: Float32Array;
  /** How many make one element. */
  width: number;
}

export interface Geometry {
  attributes: Record<string, Numbers | undefined>;
  indices: Float32Array | Uint32Array | undefined;
}

/** Its message is worded for the player. */
export class ModelError extends Error {}

export function damaged(how: string): ModelError {
  return new ModelError(`This model is damaged: ${how}.`);
}

export function item<T>(
  list: readonly T[] | undefined,
  index: number | undefined,
  what: string,
): T {
  const found = Number.isInteger(index) ? list?.[index as number] : undefined;
  if (found === undefined) throw damaged(`it names ${what} that it lacks`);
  return found;
}

const GLB_MAGIC = 0x46546c67;
const CHUNK_HEADER_BYTES = 8;
/** Others that only change how a surface shines are passed over. */
const UNDERSTOOD =
  /^KHR_(draco_mesh_compression|mesh_quantization|texture_transform|materials_\w+|lights_punctual)$|^(EXT|KHR)_meshopt_compression$|^EXT_texture_(webp|avif)$/;

/** Gives none unless it is a .glb. */
function splitChunks(file: Bytes): Bytes[] {
  const words = new DataView(file.buffer, file.byteOffset, file.length);
  if (file.length < 20 || words.getUint32(0, true) !== GLB_MAGIC) return [];
  if (words.getUint32(4, true) !== 2) throw new ModelError("Only glTF 2.0 models can be read.");
  const chunks: Bytes[] = [];
  for (let at = 12; chunks.length < 2 && at + CHUNK_HEADER_BYTES <= file.length; ) {
    const end = at + CHUNK_HEADER_BYTES + words.getUint32(at, true);
    if (end > file.length) throw damaged("it is cut short");
    chunks.push(file.subarray(at + CHUNK_HEADER_BYTES, end));
    at = end;
  }
  return chunks;
}

/** The bytes of a `data:` address. Any other would need a fetch. */
export function embedded(uri: string): Bytes {
  if (!/^data:[^,]*;base64,/i.test(uri)) {
    const name = uri.slice(0, 60);
    throw new ModelError(`This model needs another file, “${name}”. Export it as one .glb file.`);
  }
  return fromBase64(uri.slice(uri.indexOf(",") + 1));
}

function parse(text: string): Gltf {
  try {
    const json: Gltf = JSON.parse(text);
    if (json.asset?.version) return json;
  } catch {
    if (/"(asset|accessors)"/.test(text)) throw damaged("it is cut short, or is not valid JSON");
  }
  throw new ModelError("This file is not a glTF model. Choose a .glb or a .gltf file.");
}

export async function openGltf(file: Blob): Promise<Opened> {
  if (file.size === 0) throw new ModelError("This file is empty.");
  const [chunk, binary = new Uint8Array()] = splitChunks(new Uint8Array(await file.arrayBuffer()));
  const text = chunk ? new TextDecoder().decode(chunk) : await readText(file);
  const json = parse(text.replace(/\0+$/, ""));
  if (!`${json.asset?.version}`.startsWith("2")) {
    throw new ModelError("Only glTF 2.0 models can be read.");
  }
  const unknown = json.extensionsRequired?.find((name) => !UNDERSTOOD.test(name));
  if (unknown) {
    throw new ModelError(`This model needs ${unknown.slice(0, 60)}. Export it without that.`);
  }
  for (const { uri } of json.images ?? []) if (uri && !/^data:/i.test(uri)) embedded(uri);
  return { json, buffers: (json.buffers ?? []).map(({ uri }) => (uri ? embedded(uri) : binary)) };
}

export function sliceOf({ buffers }: Opened, slice: Slice): Bytes {
  const { buffer, byteOffset = 0, byteLength } = slice;
  const bytes = item(buffers, buffer, "a buffer").subarray(byteOffset, byteOffset + byteLength);
  if (bytes.length !== byteLength) throw damaged("it is cut short");
  return bytes;
}
