import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { compressedSiblings, reloadOnWasm } from "./web/bundling/plugins.ts";

const project = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  root: resolve(project, "web"),
  base: "./",
  publicDir: false,
  cacheDir: resolve(project, "node_modules/.vite"),
  plugins: [compressedSiblings(), reloadOnWasm(resolve(project, "build/wasm"))],
  server: { fs: { allow: [project] } },
  build: {
    cssTarget: "safari16",
    outDir: resolve(project, process.env.PENTACADE_SITE ?? "build/site"),
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Three.js alone passes the default; the browser tests hold the real download budget.
    chunkSizeWarningLimit: 900,
  },
});
