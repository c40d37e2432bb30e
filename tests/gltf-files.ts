// Small glTF files, written by the tests that read them.

/** A pyramid two units tall, with its base's middle at the origin. */
export const CORNERS = Float32Array.of(-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 0, 2, 0);
export const FACES = Uint16Array.of(0, 4, 1, 1, 4, 2, 2, 4, 3, 3, 4, 0, 0, 1, 2, 0, 2, 3);

export const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
export const dataUri = (bytes) =>
  `data:application/octet-stream;base64,${bytes.toString("base64")}`;

/** Adds a buffer and a view of all of it, and returns the view's index. */
export function addView(json, array) {
  const { byteLength } = array;
  const buffer = json.buffers.push({ byteLength, uri: dataUri(bytesOf(array)) }) - 1;
  return json.bufferViews.push({ buffer, byteLength }) - 1;
}

export function addAccessor(json, array, type) {
  const count = array.length / { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 }[type];
  const componentType = array instanceof Float32Array ? 5126 : 5123;
  return json.accessors.push({ bufferView: addView(json, array), componentType, count, type }) - 1;
}

export function pyramid() {
  const json = { asset: { version: "2.0" }, buffers: [], bufferViews: [], accessors: [] };
  const attributes = { POSITION: addAccessor(json, CORNERS, "VEC3") };
  const primitives = [{ attributes, indices: addAccessor(json, FACES, "SCALAR") }];
  return { ...json, meshes: [{ primitives }], nodes: [{ mesh: 0 }], scenes: [{ nodes: [0] }] };
}
