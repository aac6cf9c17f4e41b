import { defineConfig } from "vitest/config";

// These tests install packages, so they take minutes and run apart from the rest: `pnpm test:install`.
export default defineConfig({
  test: {
    include: ["test/install/*.install.ts"],
    fileParallelism: false,
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
