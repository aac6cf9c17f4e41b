import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { defineConfig } from "tsup";
import { licences } from "./build/licences.ts";
import { warmUp } from "./build/warm-up.ts";
import { hook, hookScanner } from "./tsup.hook.ts";

export default defineConfig(({ outDir = "dist" }) => [
  {
    entry: { bin: "src/bin.ts", main: "src/main.ts" },
    // V8's code cache needs a script. In one, what is imported with `import()` is still set up only when it is used.
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    shims: true,
    target: "node20",
    // Siblings come from source, by the paths in tsconfig.json: the CLI builds alone, and has no dependencies.
    noExternal: [/./],
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildPlugins: [licences],
    esbuildOptions(options) {
      // The UMD build of jsonc-parser hides its imports from bundlers.
      options.mainFields = ["module", "main"];
      options.supported = { "dynamic-import": false };
      options.lineLimit = 500;
    },
    async onSuccess() {
      writeFileSync(join(outDir, "package.json"), '{ "type": "commonjs" }\n');
      warmUp(resolve(outDir, "bin.js"));
    },
  },
  hook,
  hookScanner,
]);
