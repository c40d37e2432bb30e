// Outside a page nothing waits for a download, so a module is given all of its data at once.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Machine } from "../../web/engine/machine";

/** `folder` is a game's own in build/wasm/data. */
export function giveDataFiles(machine: Machine, folder: string): Machine {
  if (!existsSync(folder)) return machine;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (statSync(path).isFile()) machine.give(name, readFileSync(path));
  }
  return machine;
}
