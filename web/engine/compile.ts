/** It is part of the hub, so that a game's largest file is asked for before its scripts arrive. */
export async function compileGame(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The game's download failed with status ${response.status}.`);
  // Streaming insists on this type, and some hosts send another.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
