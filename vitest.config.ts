import { cpus } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["web/**/*.test.ts", "tests/**/*.test.ts"],
    testTimeout: 300_000,
    maxWorkers: cpus().length,
  },
});
