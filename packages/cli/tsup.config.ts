import { defineConfig } from "tsup";
import { hook } from "./tsup.hook.ts";

export default defineConfig([
  {
    entry: { bin: "src/bin.ts" },
    format: "esm",
    target: "node20",
    // Siblings come from source, by the paths in tsconfig.json: the CLI builds alone, and has no dependencies.
    noExternal: [/./],
    // Each command's libraries are a chunk that loads only when the command runs.
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    // Bundled CommonJS dependencies call `require`.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    esbuildOptions(options) {
      // The UMD build of jsonc-parser hides its imports from bundlers.
      options.mainFields = ["module", "main"];
    },
  },
  hook,
]);
