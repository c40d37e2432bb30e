// A game's second module, which is fetched only when one of its tools is used.

import { compileGame } from "./compile.ts";
import { Machine } from "./machine.ts";

/**
 * Returns the function that opens the module; `name` is what a failed download calls it. Each
 * opening is a fresh copy, so the memory that a large file took goes when the job is done.
 */
export function toolsOpener(url: string, name: string): () => Promise<Machine> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return async () => {
    compiled ??= compileGame(url).catch(() => {
      compiled = undefined;
      throw new Error(`${name} did not download. Check your connection.`);
    });
    return Machine.create(await compiled);
  };
}
