// The two things that Vite does for the arcade beyond bundling.
import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|js|css|wasm|bin|txt|svg|json)$/;

/**
 * Writes `.br` and `.gz` beside each file that shrinks, for the server to send as they are. Brotli
 * is most of a build's time, so the folder `cache` keeps the last build's results.
 */
export function compressedSiblings(cache: string): Plugin {
  return {
    name: "compressed-siblings",
    async writeBundle({ dir = "." }, bundle) {
      const names = Object.keys(bundle).filter((name) => COMPRESSIBLE.test(name));
      const packed = await Promise.all(
        names.map(async (name) => {
          const path = join(dir, name);
          const bytes = await readFile(path);
          const kept = join(cache, createHash("sha256").update(bytes).digest("hex"));
          const small = await readFile(kept).catch(() => promisify(brotliCompress)(bytes));
          await writeFile(`${path}.br`, small);
          await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
          return { kept, small };
        }),
      );
      await rm(cache, { recursive: true, force: true });
      await mkdir(cache, { recursive: true });
      for (const { kept, small } of packed) {
        await writeFile(`${cache}/part`, small);
        await rename(`${cache}/part`, kept);
      }
    },
  };
}

/** Reloads the development page once the linker has finished writing a game's module. */
export function reloadOnWasm(folder: string): Plugin {
  const settleMs = 300;
  return {
    name: "reload-on-wasm",
    configureServer(server) {
      let timer: NodeJS.Timeout | undefined;
      mkdirSync(folder, { recursive: true });
      server.watcher.add(folder).on("all", (event, path) => {
        if (event === "unlink" || !path.endsWith(".wasm")) return;
        clearTimeout(timer);
        timer = setTimeout(() => server.ws.send({ type: "full-reload" }), settleMs);
      });
    },
    hotUpdate: ({ file }) => (file.endsWith(".wasm") ? [] : undefined),
  };
}
