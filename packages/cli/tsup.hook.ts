import type { Options } from "tsup";
import { embedMain } from "./build/embed-main.ts";
import { skipBarrels } from "./build/skip-barrels.ts";

/** The hook starts on every tool call, so it is one minified CJS file that needs nothing but Node. */
export const hook: Options = {
  entry: { hook: "src/hook.ts" },
  format: "cjs",
  target: "node20",
  noExternal: [/./],
  minify: true,
  splitting: false,
  esbuildPlugins: [
    embedMain("src/hook/main.ts", { "node:child_process": "./src/hook/spawn-sync.ts" }),
    skipBarrels(".."),
  ],
};
