// Writes the service worker, which must know every other file of the build.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Plugin, type ResolvedConfig, transformWithEsbuild } from "vite";

export function serviceWorker(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "service-worker",
    enforce: "post",
    configResolved(resolved) {
      config = resolved;
    },
    async generateBundle(_, bundle) {
      const { "index.html": page, ...assets } = bundle;
      const script = Object.values(assets).find((file) => file.type === "chunk" && file.isEntry);
      if (page?.type !== "asset" || !script) return this.error("The build has no page.");
      const plain = (await readdir(config.publicDir)).sort();
      const files = [...Object.keys(assets).sort(), ...plain];

      const checksum = createHash("sha256").update(page.source).update(files.join());
      for (const name of plain) checksum.update(await readFile(join(config.publicDir, name)));
      const build = { id: checksum.digest("hex").slice(0, 12), script: script.fileName, files };

      const path = join(config.root, "offline/worker/sw.ts");
      const { code } = await transformWithEsbuild(await readFile(path, "utf8"), path, {
        define: { BUILD: JSON.stringify(build) },
        format: "iife",
        minify: true,
      });
      this.emitFile({ type: "asset", fileName: "sw.js", source: code });
    },
  };
}
