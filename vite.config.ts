import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { chunkOf } from "./web/bundling/chunks.ts";
import { serviceWorker } from "./web/bundling/offline.ts";
import { compressedSiblings, reloadOnWasm } from "./web/bundling/plugins.ts";
import { securityPolicy } from "./web/bundling/policy.ts";
import { slimThree } from "./web/bundling/slim-three.ts";
import { standAloneCopies } from "./web/bundling/stand-alone.ts";

const project = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  root: resolve(project, "web"),
  base: "./",
  cacheDir: resolve(project, "node_modules/.vite"),
  plugins: [
    slimThree(),
    securityPolicy(),
    serviceWorker(),
    standAloneCopies(resolve(project, "games/list.txt")),
    compressedSiblings(resolve(project, "build/brotli")),
    reloadOnWasm(resolve(project, "build/wasm")),
  ],
  server: { fs: { allow: [project] } },
  build: {
    cssTarget: "safari16",
    outDir: resolve(project, process.env.PENTACADE_SITE ?? "build/site"),
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: { output: { onlyExplicitManualChunks: true, manualChunks: chunkOf } },
  },
});
