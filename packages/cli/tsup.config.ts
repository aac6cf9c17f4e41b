import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Options } from "tsup";
import { licences } from "./build/licences.ts";
import { loadOnUse } from "./build/load-on-use.ts";
import { type Plugin, skipBarrels } from "./build/skip-barrels.ts";
import { hookFiles } from "./tsup.hook.ts";

/**
 * A bundle that `bin.js` starts. All that an `import()` can reach is wrapped in functions that V8 parses twice, so the
 * bundles of `scan` and `run` must have none.
 */
function program(outDir: string, name: string, ...plugins: Plugin[]): Options {
  return {
    entry: [`src/${name}.ts`],
    // A script starts sooner than a module.
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    shims: true,
    // publint tells CommonJS by a pattern, and without this one it takes an `import` in a string for a module's.
    footer: { js: "module.exports = {};" },
    // Otherwise `loadOnUse` never sees Node's own modules.
    removeNodeProtocol: false,
    target: "node20",
    // Siblings come from source, by the paths in tsconfig.json: the CLI builds alone, and has no dependencies.
    noExternal: [/./],
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildPlugins: [...plugins, skipBarrels(".."), loadOnUse({ apart: true })],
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
  program(outDir, "scan"),
  program(outDir, "run"),
  ...hookFiles,
]);
