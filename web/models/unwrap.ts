// Takes a .glb or a .gltf apart into its JSON and its bytes. glTF-Transform's own way to do so either
// fetches the files that a model names or refuses the model.
import { GLB_BUFFER, type GLTF, type JSONDocument } from "@gltf-transform/core";
import { readText } from "../read-text.ts";
import { damaged, MODEL_LIMITS, ModelError } from "./limits.ts";
import type { Bytes } from "./packet.ts";

const GLB_MAGIC = 0x46546c67;
const CHUNK_HEADER_BYTES = 8;
const OTHER_VERSION = "Only glTF 2.0 models can be read.";

/** Gives none unless it is a .glb. */
function splitChunks(file: Bytes): Bytes[] {
  const words = new DataView(file.buffer);
  if (file.length < 20 || words.getUint32(0, true) !== GLB_MAGIC) return [];
  if (words.getUint32(4, true) !== 2) throw new ModelError(OTHER_VERSION);
  const chunks: Bytes[] = [];
  for (let at = 12; chunks.length < 2 && at + CHUNK_HEADER_BYTES <= file.length; ) {
    const end = at + CHUNK_HEADER_BYTES + words.getUint32(at, true);
    if (end > file.length) throw damaged("it is cut short");
    chunks.push(file.subarray(at + CHUNK_HEADER_BYTES, end));
    at = end;
  }
  return chunks;
}

function parse(text: string): GLTF.IGLTF {
  try {
    const json: GLTF.IGLTF = JSON.parse(text);
    if (json.asset?.version) return json;
  } catch {
    if (/"(asset|accessors)"/.test(text)) throw damaged("it is cut short, or is not valid JSON");
  }
  throw new ModelError("This file is not a glTF model. Choose a .glb or a .gltf file.");
}

export async function unwrap(file: Blob): Promise<JSONDocument> {
  if (file.size === 0) throw new ModelError("This file is empty.");
  if (file.size > MODEL_LIMITS.megabytes * 2 ** 20) {
    throw new ModelError(`This model is larger than the limit of ${MODEL_LIMITS.megabytes} MB.`);
  }
  const [chunk, binary = new Uint8Array()] = splitChunks(new Uint8Array(await file.arrayBuffer()));
  const text = chunk ? new TextDecoder().decode(chunk) : await readText(file);
  const json = parse(text.replace(/\0+$/, ""));
  if (!`${json.asset.version}`.startsWith("2")) throw new ModelError(OTHER_VERSION);
  json.asset.version = "2.0";
  const beside = json.buffers
    ?.find(({ uri }) => uri && !uri.startsWith("data:"))
    ?.uri?.slice(0, 60);
  if (beside) {
    throw new ModelError(`This model needs another file, “${beside}”. Export it as one .glb file.`);
  }
  return { json, resources: { [GLB_BUFFER]: binary } };
}
