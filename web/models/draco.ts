// Google's Draco decoder, as Three.js ships it. It is fetched for the first model that needs it.
import wasmUrl from "three/addons/libs/draco/gltf/draco_decoder.wasm?url";
import scriptUrl from "three/addons/libs/draco/gltf/draco_wasm_wrapper.js?url";
import { ModelError } from "./limits.ts";

declare const DracoDecoderModule: (options: { wasmBinary: ArrayBuffer }) => Promise<object>;

let loading: Promise<object> | undefined;

async function load(): Promise<object> {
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

export function dracoDecoder(): Promise<object> {
  loading ??= load();
  return loading;
}
