// Reads a glTF file's arrays of numbers, unpacking them where they are compressed.
import {
  type Bytes,
  damaged,
  type Geometry,
  item,
  ModelError,
  type Numbers,
  type Opened,
  type Primitive,
  type Run,
  sliceOf,
} from "./gltf.ts";

/** Of all that one file may unpack to, so that a small file cannot claim a huge one. */
const MOST_NUMBERS = 24_000_000;

const WIDTHS: Record<string, number | undefined> = {
  SCALAR: 1,
  VEC2: 2,
  VEC3: 3,
  VEC4: 4,
  MAT4: 16,
};

type Getter = "getInt8" | "getUint8" | "getInt16" | "getUint16" | "getUint32" | "getFloat32";

/** By glTF's number for it. `unit` is what stands for 1 where values are normalised. */
const COMPONENTS: Record<number, { bytes: number; get: Getter; unit: number } | undefined> = {
  5120: { bytes: 1, get: "getInt8", unit: 127 },
  5121: { bytes: 1, get: "getUint8", unit: 255 },
  5122: { bytes: 2, get: "getInt16", unit: 32767 },
  5123: { bytes: 2, get: "getUint16", unit: 65535 },
  5125: { bytes: 4, get: "getUint32", unit: 1 },
  5126: { bytes: 4, get: "getFloat32", unit: 1 },
};

const WANTED = /^(POSITION|NORMAL|COLOR_0|JOINTS_0|WEIGHTS_0|TEXCOORD_[01])$/;

async function decoder<T>(name: string, loading: Promise<T>): Promise<T> {
  return loading.catch(() => {
    throw new ModelError(`The ${name} decoder did not download. Check your connection.`);
  });
}

export class Accessors {
  private spent = 0;
  private readonly unpacked = new Map<number, Bytes>();

  private constructor(private readonly file: Opened) {}

  static async open(file: Opened): Promise<Accessors> {
    const accessors = new Accessors(file);
    for (const [index, { extensions }] of (file.json.bufferViews ?? []).entries()) {
      const packed = extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression;
      if (!packed) continue;
      const { count, byteStride, mode, filter } = packed;
      accessors.spend((count * byteStride) / 4);
      const { MeshoptDecoder } = await decoder(
        "meshopt",
        import("three/addons/libs/meshopt_decoder.module.js"),
      );
      await MeshoptDecoder.ready;
      const bytes = new Uint8Array(count * byteStride);
      MeshoptDecoder.decodeGltfBuffer(
        bytes,
        count,
        byteStride,
        sliceOf(file, packed),
        mode,
        filter,
      );
      accessors.unpacked.set(index, bytes);
    }
    return accessors;
  }

  view(index: number | undefined): Bytes {
    const view = item(this.file.json.bufferViews, index, "a buffer view");
    return this.unpacked.get(index ?? -1) ?? sliceOf(this.file, view);
  }

  read(index: number): Numbers {
    const accessor = item(this.file.json.accessors, index, "an accessor");
    const { count, sparse, componentType } = accessor;
    const width = WIDTHS[accessor.type] ?? 1;
    const values = this.readRun(accessor, count, width);
    if (sparse) {
      const changes = this.readRun({ ...sparse.values, componentType }, sparse.count, width);
      this.readRun(sparse.indices, sparse.count, 1).forEach((element, change) => {
        values.set(changes.subarray(change * width, (change + 1) * width), element * width);
      });
    }
    return this.normalised(index, { values, width });
  }

  async geometry({ attributes, indices, extensions }: Primitive): Promise<Geometry> {
    const draco = extensions?.KHR_draco_mesh_compression;
    let geometry: Geometry = { attributes: {}, indices: undefined };
    if (draco) {
      const { decodeDraco } = await decoder("Draco", import("./draco.ts"));
      geometry = await decodeDraco(this.view(draco.bufferView), draco, (count) =>
        this.spend(count),
      );
    } else if (indices !== undefined) {
      geometry.indices = this.read(indices).values;
    }
    for (const [name, index] of Object.entries(attributes)) {
      if (index === undefined || !WANTED.test(name)) continue;
      const decoded = geometry.attributes[name];
      geometry.attributes[name] = decoded ? this.normalised(index, decoded) : this.read(index);
    }
    return geometry;
  }

  private normalised(index: number, { values, width }: Numbers): Numbers {
    const { normalized, componentType } = item(this.file.json.accessors, index, "an accessor");
    const unit = COMPONENTS[componentType]?.unit ?? 1;
    return {
      values: normalized ? values.map((value) => Math.max(-1, value / unit)) : values,
      width,
    };
  }

  private spend(numbers: number): void {
    if (!(numbers >= 0)) throw damaged("it gives a length that is not a number");
    this.spent += numbers;
    if (this.spent > MOST_NUMBERS) throw new ModelError("This model unpacks to too much data.");
  }

  private readRun(run: Run, count: number, width: number): Float32Array {
    this.spend(count * width);
    const values = new Float32Array(count * width);
    const component = COMPONENTS[run.componentType];
    if (!component) throw damaged("it has an unknown kind of number");
    if (run.bufferView === undefined) return values;
    const bytes = this.view(run.bufferView).subarray(run.byteOffset);
    const stride =
      this.file.json.bufferViews?.[run.bufferView]?.byteStride ?? width * component.bytes;
    if ((count - 1) * stride + width * component.bytes > bytes.length)
      throw damaged("it is cut short");
    const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let index = 0; index < values.length; index++) {
      const at = Math.floor(index / width) * stride + (index % width) * component.bytes;
      values[index] = data[component.get](at, true);
    }
    return values;
  }
}
