import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { CountsReporter } from "./test/support/counts-reporter.ts";
import tsconfig from "./tsconfig.json" with { type: "json" };

// Tests import sibling packages from source, by the paths that the type checker uses.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source = ""]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: resolve(import.meta.dirname, source.replace("*", "$1")),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    reporters: ["default", new CountsReporter()],
    // Most of the time goes to waiting for processes, so every core gets a worker.
    maxWorkers: "100%",
    // Many tests start processes. The limit catches a hang; speed belongs to the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
