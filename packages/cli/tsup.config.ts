import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Options } from "tsup";
import { licences } from "./build/licences.ts";
import { loadOnUse } from "./build/load-on-use.ts";
import type { Plugin } from "./build/skip-barrels.ts";
import { hookFiles } from "./tsup.hook.ts";

/** What only the other commands import. Left out, it halves the time that a scan takes to load. */
const withoutRunners: Plugin = {
  name: "without-runners",
  setup({ onResolve }) {
    onResolve({ filter: /^@canarygate\/(?:prober|guard)\b/ }, ({ path }) => ({ path, external: true }));
  },
};

/** The CLI as one bundle that `bin.js` starts. */
function program(outDir: string, name: string, plugin: Plugin): Options {
  return {
    entry: { [name]: "src/main.ts" },
    // A script starts sooner than a module. In one, what is imported with `import()` is still set up only when it is used.
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    shims: true,
    target: "node20",
    // Siblings come from source, by the paths in tsconfig.json: the CLI builds alone, and has no dependencies.
    noExternal: [/./],
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildPlugins: [plugin, loadOnUse({ apart: true })],
    esbuildOptions(options) {
      // The UMD build of jsonc-parser hides its imports from bundlers.
      options.mainFields = ["module", "main"];
      options.supported = { "dynamic-import": false };
      options.lineLimit = 500;
    },
    async onSuccess() {
      writeFileSync(join(outDir, "package.json"), '{ "type": "commonjs" }\n');
    },
  };
}

export default defineConfig(({ outDir = "dist" }) => [
  { entry: ["src/bin.ts"], format: "cjs", outExtension: () => ({ js: ".js" }), bundle: false },
  program(outDir, "main", licences),
  program(outDir, "scan", withoutRunners),
  ...hookFiles,
]);
