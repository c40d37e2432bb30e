// Has glTF-Transform read a file, once what the file claims is known to be within bounds.
import { Accessor, type Document, type GLTF, Logger, WebIO } from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
} from "@gltf-transform/extensions";
import { dracoDecoder } from "./draco.ts";
import {
  damaged,
  downloaded,
  type LeftOut,
  MODEL_LIMITS,
  MOST_NUMBERS,
  ModelError,
  overLimit,
  tooMuchData,
} from "./limits.ts";
import { unwrap } from "./unwrap.ts";

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
];
const MESHOPT = EXTMeshoptCompression.EXTENSION_NAME;
/** The same decoder reads it, but the library knows only the other name. */
const NEWER_MESHOPT = "KHR_meshopt_compression";
/** A model is drawn without these even if it says that it needs them. */
const DISPENSABLE = /^KHR_(materials_|lights_punctual$)/;
/** Of accessors, channels and the like. The library makes an object of each. */
const MOST_PARTS = 200_000;

const sum = <T>(items: T[] | undefined, size: (item: T) => number): number =>
  (items ?? []).reduce((total, item) => total + size(item), 0);

function settleExtensions(json: GLTF.IGLTF, leftOut: LeftOut): string[] {
  const { extensionsUsed = [], extensionsRequired = [] } = json;
  for (const { extensions } of json.bufferViews ?? []) {
    if (extensions) extensions[MESHOPT] ??= extensions[NEWER_MESHOPT];
  }
  const used: string[] = [];
  for (const given of [...extensionsUsed, ...extensionsRequired]) {
    const name = given === NEWER_MESHOPT ? MESHOPT : given;
    if (EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name)) used.push(name);
    else if (extensionsRequired.includes(name) && !DISPENSABLE.test(name)) {
      throw new ModelError(`This model needs ${name.slice(0, 60)}. Export it without that.`);
    } else leftOut.add(name.slice(0, 60));
  }
  Object.assign(json, { extensionsUsed: used, extensionsRequired: [] });
  return used;
}

function numbersIn(json: GLTF.IGLTF): number {
  const unpacked = ({ extensions }: GLTF.IBufferView): number => {
    const packed = extensions?.[MESHOPT] as { count: number; byteStride: number } | undefined;
    return packed ? Math.abs(packed.count * packed.byteStride) : 0;
  };
  const bytes =
    sum(json.bufferViews, unpacked) +
    sum(json.images, ({ bufferView = -1 }) => json.bufferViews?.[bufferView]?.byteLength ?? 0);
  const numbers = ({ count, type, sparse }: GLTF.IAccessor): number =>
    Math.abs(Math.max(count, sparse?.count ?? 0) * Accessor.getElementSize(type));
  return bytes / 4 + sum(json.accessors, numbers);
}

function checkSize(json: GLTF.IGLTF, leftOut: LeftOut): void {
  if ((json.nodes?.length ?? 0) > MODEL_LIMITS.nodes) throw overLimit("nodes");
  const primitives = json.meshes?.flatMap((mesh) => mesh.primitives) ?? [];
  const parts =
    sum(Object.values(json), (list) => (Array.isArray(list) ? list.length : 0)) +
    sum(primitives, ({ targets = [] }) => 1 + targets.length) +
    sum(json.skins, ({ joints }) => joints.length) +
    sum(json.animations, ({ channels, samplers }) => channels.length + samplers.length);
  if (parts > MOST_PARTS) throw tooMuchData();
  // A face's expressions are small in a file and large once unpacked, and it can do without them.
  if (numbersIn(json) > MOST_NUMBERS) {
    for (const target of primitives.flatMap(({ targets }) => targets?.splice(0) ?? [])) {
      for (const index of Object.values(target))
        json.accessors?.splice(index, 1, { count: 0, type: "VEC3", componentType: 5126 });
      leftOut.add("morph targets, which are too large");
    }
  }
  if (!(numbersIn(json) <= MOST_NUMBERS)) throw tooMuchData();
}

/** The library would read on into whatever follows a view. */
function checkAccessors({ accessors = [], bufferViews = [] }: GLTF.IGLTF): void {
  for (const { bufferView = -1, byteOffset = 0, count, type, componentType, sparse } of accessors) {
    const width = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const { byteLength = Infinity, byteStride = width } = bufferViews[bufferView] ?? {};
    if (byteOffset + (count - 1) * byteStride + width > byteLength)
      throw damaged("it is cut short");
    // Left unsaid, these would be taken to be the accessor's own.
    for (const run of sparse ? [sparse.indices, sparse.values] : []) run.byteOffset ??= 0;
  }
}

/** The library would go round a loop of nodes for ever. */
function checkTree({ nodes = [] }: GLTF.IGLTF): void {
  const parents = new Map(
    nodes.flatMap(({ children = [] }, at) => children.map((child) => [child, at])),
  );
  for (const start of parents.keys()) {
    let node = parents.get(start);
    for (let depth = 0; node !== undefined; node = parents.get(node)) {
      if (++depth > nodes.length) throw damaged("its nodes do not form a tree");
    }
  }
}

async function meshoptDecoder(): Promise<object> {
  const loading = import("three/addons/libs/meshopt_decoder.module.js");
  const { MeshoptDecoder } = await downloaded("The meshopt decoder", loading);
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
}

export async function openGltf(file: Blob, leftOut: LeftOut): Promise<Document> {
  const unwrapped = await unwrap(file);
  const used = settleExtensions(unwrapped.json, leftOut);
  checkSize(unwrapped.json, leftOut);
  checkTree(unwrapped.json);
  checkAccessors(unwrapped.json);
  // `readJSON` takes only what it is handed: it fetches nothing.
  return new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies({
      "draco3d.decoder":
        used.includes(KHRDracoMeshCompression.EXTENSION_NAME) && (await dracoDecoder()),
      "meshopt.decoder": used.includes(MESHOPT) && (await meshoptDecoder()),
    })
    .readJSON(unwrapped);
}
