// Google's Draco decoder, as Three.js ships it. It is fetched for the first model that needs it.
import wasmUrl from "three/addons/libs/draco/gltf/draco_decoder.wasm?url";
import scriptUrl from "three/addons/libs/draco/gltf/draco_wasm_wrapper.js?url";
import { type Bytes, type Draco, damaged, type Geometry, ModelError } from "./gltf.ts";

interface DracoMesh {
  num_faces(): number;
  num_points(): number;
}

interface DracoAttribute {
  ptr: number;
  num_components(): number;
}

interface Decoder {
  DecodeArrayToMesh(bytes: Int8Array, length: number, mesh: DracoMesh): { ok(): boolean };
  GetAttributeByUniqueId(mesh: DracoMesh, id: number): DracoAttribute;
  GetTrianglesUInt32Array(mesh: DracoMesh, bytes: number, address: number): void;
  GetAttributeDataArrayForAllPoints(
    mesh: DracoMesh,
    attribute: DracoAttribute,
    type: number,
    bytes: number,
    address: number,
  ): void;
}

interface DracoModule {
  Decoder: new () => Decoder;
  Mesh: new () => DracoMesh;
  DT_FLOAT32: number;
  HEAPF32: Float32Array;
  _malloc(bytes: number): number;
  _free(address: number): void;
  destroy(object: object): void;
}

declare const DracoDecoderModule: (options: { wasmBinary: ArrayBuffer }) => Promise<DracoModule>;

let loading: Promise<DracoModule> | undefined;

async function load(): Promise<DracoModule> {
  const script = Object.assign(document.createElement("script"), { src: scriptUrl });
  try {
    const [response] = await Promise.all([
      fetch(wasmUrl),
      new Promise((onload, onerror) =>
        document.head.append(Object.assign(script, { onload, onerror })),
      ),
    ]);
    return await DracoDecoderModule({ wasmBinary: await response.arrayBuffer() });
  } catch {
    loading = undefined;
    throw new ModelError("The Draco decoder did not download. Check your connection.");
  } finally {
    script.remove();
  }
}

/** `spend` is told how many numbers are about to be unpacked, and may throw. */
export async function decodeDraco(
  bytes: Bytes,
  { attributes }: Draco,
  spend: (numbers: number) => void,
): Promise<Geometry> {
  loading ??= load();
  const draco = await loading;
  const decoder = new draco.Decoder();
  const mesh = new draco.Mesh();
  const copyOut = (count: number, write: (bytes: number, address: number) => void): ArrayBuffer => {
    spend(count);
    const address = draco._malloc(count * 4);
    write(count * 4, address);
    const copy = new Uint8Array(draco.HEAPF32.buffer, address, count * 4).slice();
    draco._free(address);
    return copy.buffer;
  };
  try {
    if (!decoder.DecodeArrayToMesh(new Int8Array(bytes), bytes.length, mesh).ok()) {
      throw damaged("its Draco data cannot be decoded");
    }
    const corners = copyOut(mesh.num_faces() * 3, (size, address) =>
      decoder.GetTrianglesUInt32Array(mesh, size, address),
    );
    const geometry: Geometry = { attributes: {}, indices: new Uint32Array(corners) };
    for (const [name, id] of Object.entries(attributes)) {
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      if (attribute.ptr === 0) throw damaged("its Draco data lacks an attribute");
      const width = attribute.num_components();
      const floats = copyOut(mesh.num_points() * width, (size, address) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, size, address),
      );
      geometry.attributes[name] = { values: new Float32Array(floats), width };
    }
    return geometry;
  } finally {
    draco.destroy(mesh);
    draco.destroy(decoder);
  }
}
