import { cpus } from "node:os";
import { defineConfig } from "vitest/config";
import { ONLY_GAME } from "./tests/support/scope.ts";

export default defineConfig({
  test: {
    include: [`${ONLY_GAME ? `games/{tests,${ONLY_GAME}}` : "{web,tests,games}"}/**/*.test.ts`],
    setupFiles: ["tests/support/file-reader.ts"],
    testTimeout: 300_000,
    // Half of the files mostly wait for a server.
    maxWorkers: 2 * cpus().length,
  },
});
