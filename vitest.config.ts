import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts", "datasets/src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    // Other packages are imported as built, the way their users get them.
    server: { deps: { external: [/\/dist\//] } },
    // The default leaves a core free, which on two cores doubles the time. More than four would need too much memory.
    maxWorkers: Math.min(4, availableParallelism()),
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
