import { cpus } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isLongest = (file: TestSpecification): boolean => file.moduleId.endsWith("/parity.test.ts");

/** A first run starts with the largest files, and so would end on this short one, on one core. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => Number(isLongest(b)) - Number(isLongest(a)));
  }
}

export default defineConfig({
  test: {
    include: ["{web,tests,games}/**/*.test.ts"],
    setupFiles: ["tests/support/file-reader.ts"],
    testTimeout: 300_000,
    maxWorkers: cpus().length,
    sequence: { sequencer: LongestFirst },
  },
});
