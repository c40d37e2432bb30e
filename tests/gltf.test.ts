import { readFile } from "node:fs/promises";
import { WebIO } from "@gltf-transform/core";
import { MeshoptEncoder } from "meshoptimizer";
import { describe, expect, test, vi } from "vitest";
import { decodeModel } from "../web/models/decode";
import { openGame } from "./arcade";
import { addAccessor, addView, bytesOf, CORNERS, dataUri, pyramid } from "./gltf-files";

const machine = await openGame("tubbyverse");
const fileOf = (json) => new Blob([JSON.stringify(json)]);
const packetOf = async (json) => (await decodeModel(fileOf(json))).packet;
const inspect = async (file) => machine.callOwn("inspect", {}, (await decodeModel(file)).packet);
const changed = (change) => {
  const json = pyramid();
  change(json);
  return json;
};

const io = new WebIO();
const whole = await io.readJSON({ json: pyramid(), resources: {} });
// A .glb holds one buffer.
const [buffer, ...spare] = whole.getRoot().listBuffers();
for (const accessor of whole.getRoot().listAccessors()) accessor.setBuffer(buffer);
for (const other of spare) other.dispose();
const glb = await io.writeBinary(whole);
const leftOutOf = async (change) => (await decodeModel(fileOf(changed(change)))).leftOut;
const paint = (json, material) => {
  json.materials = [material];
  json.meshes[0].primitives[0].material = 0;
};
const animate = (json, name, path, output, interpolation, times = [0, 1]) => {
  const input = addAccessor(json, Float32Array.from(times), "SCALAR");
  const channels = [{ sampler: 0, target: { node: 0, path } }];
  json.animations = [{ name, channels, samplers: [{ input, output, interpolation }] }];
};

test("fighters are drawn from the warrior's file once it is supplied", async () => {
  machine.call("start", {});
  expect(machine.callOwn("wanted")).toMatchObject([{ name: "warrior" }]);
  const warrior = await readFile(new URL("../build/wasm/warrior.bin", import.meta.url));
  machine.callOwn("supply", { name: "warrior" }, warrior);
  machine.draw({ width: 640, height: 360, reducedMotion: false });
  expect(machine.call("state")).toMatchObject({
    fighters: [{ body: "warrior" }, { body: "warrior" }],
  });
});

describe("a player's model", () => {
  test("needs no normals, skin, material or clip", async () => {
    expect(await inspect(fileOf(pyramid()))).toMatchObject({ triangles: 6, limbs: 0, clips: [] });
  });

  test("reads the same as a .glb", async () => {
    expect((await decodeModel(new Blob([glb]))).packet).toEqual(await packetOf(pyramid()));
  });

  test("reads the same however an editor has saved its text", async () => {
    const text = JSON.stringify(pyramid(), null, 2).replaceAll("\n", "\r\n");
    expect((await decodeModel(new Blob([`\ufeff${text}`]))).packet).toEqual(
      await packetOf(pyramid()),
    );
  });

  test("reads the same when it is packed with meshopt", async () => {
    await MeshoptEncoder.ready;
    const packed = changed((json) => {
      const bytes = MeshoptEncoder.encodeGltfBuffer(bytesOf(CORNERS), 5, 12, "ATTRIBUTES");
      const { buffer, byteLength } = json.bufferViews[addView(json, bytes)];
      json.buffers[0] = { byteLength: 60 };
      json.extensionsRequired = ["EXT_meshopt_compression"];
      json.bufferViews[0].extensions = {
        EXT_meshopt_compression: {
          buffer,
          byteLength,
          byteStride: 12,
          count: 5,
          mode: "ATTRIBUTES",
        },
      };
    });
    expect(await packetOf(packed)).toEqual(await packetOf(pyramid()));
  });

  test("reads the same when it is interleaved, sparse or placed by a matrix", async () => {
    const interleaved = changed((json) => {
      const padded = new Float32Array(20).map((_, at) =>
        at % 4 ? CORNERS[at - 1 - (at >> 2)] : 9,
      );
      Object.assign(json.accessors[0], { bufferView: addView(json, padded), byteOffset: 4 });
      json.bufferViews.at(-1).byteStride = 16;
    });
    const sparse = changed((json) => {
      json.buffers[0].uri = dataUri(bytesOf(CORNERS.map((value) => value % 2)));
      json.accessors[0].sparse = {
        count: 1,
        indices: { bufferView: addView(json, Uint16Array.of(4)), componentType: 5123 },
        values: { bufferView: addView(json, Float32Array.of(0, 2, 0)) },
      };
    });
    for (const json of [interleaved, sparse])
      expect(await packetOf(json)).toEqual(await packetOf(pyramid()));
    const placed = (fields) => packetOf(changed((json) => Object.assign(json.nodes[0], fields)));
    expect(await placed({ matrix: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1] })).toEqual(
      await placed({ translation: [1, 2, 3], scale: [2, 2, 2] }),
    );
  });

  test("follows a spline's tangents between its keys", async () => {
    const animated = (interpolation, heights, times) =>
      changed((json) => {
        const shifts = Float32Array.from(heights.flatMap((y) => [0, y, 0]));
        animate(
          json,
          "Walk",
          "translation",
          addAccessor(json, shifts, "VEC3"),
          interpolation,
          times,
        );
      });
    // It leaves at a slope of 4 and lands at one of -4: the parabola 4t(1 - t).
    const spline = animated("CUBICSPLINE", [0, 0, 4, -4, 0, 0]);
    const parabola = animated("LINEAR", [0, 0.75, 1, 0.75, 0], [0, 0.25, 0.5, 0.75, 1]);
    expect(await packetOf(spline)).toEqual(await packetOf(parabola));
    expect((await inspect(fileOf(spline))).clips).toEqual(["run"]);
  });

  test("has each copy of an instanced mesh", async () => {
    const json = pyramid();
    const TRANSLATION = addAccessor(json, Float32Array.of(0, 0, 0, 3, 0, 0, 6, 0, 0), "VEC3");
    json.extensionsUsed = ["EXT_mesh_gpu_instancing"];
    json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
    expect((await inspect(fileOf(json))).triangles).toBe(18);
  });

  test("plays a clip that only morphs it, and names a clip that has no use", async () => {
    const morphing = (name, weights) =>
      changed((json) => {
        json.meshes[0].primitives[0].targets = [{ POSITION: 0 }];
        animate(json, name, "weights", addAccessor(json, Float32Array.from(weights), "SCALAR"));
      });
    const reportOn = (name, weights) => inspect(fileOf(morphing(name, weights)));
    expect(await reportOn("Idle", [0, 1])).toMatchObject({ clips: ["idle"], spare_clips: [] });
    expect(await reportOn("Idle", [0, 0])).toMatchObject({ clips: [], spare_clips: ["Idle"] });
    expect((await reportOn("Power Off", [0, 1])).spare_clips).toEqual(["Power Off"]);
  });

  test("is see-through only if its material says so", async () => {
    const painted = (alphaMode, alpha) =>
      packetOf(
        changed((json) =>
          paint(json, { alphaMode, pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, alpha] } }),
        ),
      );
    expect(await painted("OPAQUE", 0.2)).toEqual(await painted("OPAQUE", 1));
    expect(await painted("BLEND", 0.2)).not.toEqual(await painted("BLEND", 1));
  });

  test("names what is left out of it, and fetches nothing", async () => {
    const fetching = vi.spyOn(globalThis, "fetch");
    expect(await leftOutOf(() => {})).toEqual([]);
    const leftOut = await leftOutOf((json) => {
      const { attributes } = json.meshes[0].primitives[0];
      attributes.TEXCOORD_0 = addAccessor(json, new Float32Array(10), "VEC2");
      json.meshes[0].primitives.push({ attributes, mode: 0 });
      json.images = [{ uri: "http://127.0.0.1/a.png" }];
      json.textures = [{ source: 0 }];
      json.extensionsUsed = ["KHR_materials_sheen"];
      const map = { index: 0 };
      paint(json, { normalTexture: map, pbrMetallicRoughness: { baseColorTexture: map } });
    });
    expect(leftOut).toEqual([
      "KHR_materials_sheen",
      "normal maps",
      "points and lines",
      "the picture “http://127.0.0.1/a.png”, which is not in the file",
    ]);
    expect(fetching).not.toHaveBeenCalled();
  });

  test.each([
    [
      "another file for its data",
      (json) => (json.buffers[0].uri = "body.bin"),
      /needs another file, “body.bin”/,
    ],
    [
      "an unknown extension",
      (json) => (json.extensionsRequired = ["KHR_texture_basisu"]),
      /KHR_texture_basisu/,
    ],
    ["an older version", (json) => (json.asset.version = "1.0"), /Only glTF 2.0/],
    ["no mesh", (json) => (json.nodes = [{}]), /no triangles/],
    ["no size", (json) => (json.nodes[0].scale = [0, 0, 0]), /too small/],
    ["a node inside itself", (json) => (json.nodes[0].children = [0]), /tree/],
    [
      "too few vertices",
      (json) => (json.accessors[0].count = 3),
      /a vertex or a bone that it lacks/,
    ],
    ["too short a buffer", (json) => (json.accessors[0].count = 50), /cut short/],
    ["a huge claim", (json) => (json.accessors[0].count = 2 ** 31), /too much data/],
    [
      "too many triangles",
      (json) => (json.accessors[1] = { count: 180_003, type: "SCALAR", componentType: 5123 }),
      /60,000 triangles/,
    ],
    ["a field of the wrong kind", (json) => (json.meshes[0].primitives = 7), /not valid glTF/],
    [
      "a position that is no number",
      (json) => (json.nodes[0].translation = ["a", 0, 0]),
      /out of range/,
    ],
  ])("is refused for %s, and fetches nothing", async (_fault, change, message) => {
    const fetching = vi.spyOn(globalThis, "fetch");
    await expect(inspect(fileOf(changed(change)))).rejects.toThrow(message);
    expect(fetching).not.toHaveBeenCalled();
  });

  test.each([
    ["empty", [], /empty/],
    ["no model", ["Dear diary"], /not a glTF model/],
    ["cut short", [glb.subarray(0, -20)], /cut short/],
    ["too large", [new Uint8Array(16 * 2 ** 20 + 1)], /16 MB/],
  ])("is refused when the file is %s", async (_fault, parts, message) => {
    await expect(inspect(new Blob(parts))).rejects.toThrow(message);
  });
});
