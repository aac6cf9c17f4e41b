import { resolve } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";
import { CountsReporter } from "./test/support/counts-reporter.ts";
import tsconfig from "./tsconfig.json" with { type: "json" };

// Tests import sibling packages from source, by the paths that the type checker uses.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source = ""]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: resolve(import.meta.dirname, source.replace("*", "$1")),
}));

const testsNamed = (suffix: string) => [`packages/*/test/**/*${suffix}`, `test/**/*${suffix}`];

export default defineConfig({
  resolve: { alias },
  test: {
    reporters: ["default", new CountsReporter()],
    // Most of the time goes to waiting for processes, so every core gets a worker.
    maxWorkers: "100%",
    // The limit catches a hang; speed belongs to the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Loading the packages again for each file would take longer than most files' tests.
    isolate: false,
    // Compiled sources are kept by their content, for the next run.
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          pool: "threads",
          include: testsNamed(".test.ts"),
          exclude: [...configDefaults.exclude, "**/*.process.test.ts"],
          setupFiles: ["test/support/no-processes.ts"],
        },
      },
      { extends: true, test: { name: "process", include: testsNamed(".process.test.ts") } },
    ],
  },
});
