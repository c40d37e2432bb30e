import { readFile } from "node:fs/promises";
import { validateBytes } from "gltf-validator";
import { MeshoptEncoder } from "meshoptimizer";
import { describe, expect, test, vi } from "vitest";
import { decodeModel } from "../web/models/decode";
import { openGame } from "./arcade";
import { addAccessor, addView, bytesOf, CORNERS, dataUri, pyramid } from "./gltf-files";

const warrior = await readFile(new URL("../build/wasm/warrior.glb", import.meta.url));
const machine = await openGame("tubbyverse");
const fileOf = (json) => new Blob([JSON.stringify(json)]);
const packetOf = async (json) => (await decodeModel(fileOf(json))).packet;
const inspect = async (file) => machine.callOwn("inspect", {}, (await decodeModel(file)).packet);
const changed = (change) => {
  const json = pyramid();
  change(json);
  return json;
};

describe("the warrior's file", () => {
  test("passes the Khronos validator with no remark, skinned and animated", async () => {
    const { issues, info } = await validateBytes(new Uint8Array(warrior));
    expect(issues.messages).toEqual([]);
    expect(info).toMatchObject({ hasSkins: true, animationCount: 17 });
  });

  test("is what fighters are drawn from once it is supplied", async () => {
    machine.call("start", {});
    expect(machine.callOwn("wanted")).toMatchObject([{ name: "warrior" }]);
    const { packet } = await decodeModel(new Blob([warrior]), true);
    machine.callOwn("supply", { name: "warrior" }, packet);
    machine.draw({ width: 640, height: 360, reducedMotion: false });
    expect(machine.call("state")).toMatchObject({
      fighters: [{ body: "warrior" }, { body: "warrior" }],
    });
  });

  test("also serves as a player's own model", async () => {
    const report = await inspect(new Blob([warrior]));
    expect(report.limbs).toBe(4);
    expect(report.clips).toEqual(expect.arrayContaining(["idle", "run", "hit"]));
  });
});

describe("a player's model", () => {
  test("needs no normals, skin, material or clip", async () => {
    expect(await inspect(fileOf(pyramid()))).toEqual({ triangles: 6, limbs: 0, clips: [] });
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

  test("takes a spline's values as its keys", async () => {
    const animated = (interpolation, values) =>
      changed((json) => {
        const input = addAccessor(json, Float32Array.of(0, 1), "SCALAR");
        const samplers = [
          { input, output: addAccessor(json, Float32Array.from(values), "VEC3"), interpolation },
        ];
        const channels = [{ sampler: 0, target: { node: 0, path: "translation" } }];
        json.animations = [{ name: "Walk", samplers, channels }];
      });
    const tangent = [7, 7, 7];
    const spline = animated(
      "CUBICSPLINE",
      [tangent, [0, 1, 2], tangent, tangent, [3, 4, 5], tangent].flat(),
    );
    expect(await packetOf(spline)).toEqual(await packetOf(animated("LINEAR", [0, 1, 2, 3, 4, 5])));
    expect((await inspect(fileOf(spline))).clips).toEqual(["run"]);
  });

  test.each([
    [
      "another file for its data",
      (json) => (json.buffers[0].uri = "body.bin"),
      /needs another file, “body.bin”/,
    ],
    [
      "a picture elsewhere",
      (json) => (json.images = [{ uri: "http://127.0.0.1/a.png" }]),
      /needs another file/,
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
    ["cut short", [warrior.subarray(0, 150_000)], /cut short/],
    ["too large", [new Uint8Array(16 * 2 ** 20 + 1)], /16 MB/],
  ])("is refused when the file is %s", async (_fault, parts, message) => {
    await expect(inspect(new Blob(parts))).rejects.toThrow(message);
  });
});
