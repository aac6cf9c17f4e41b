import type { Options } from "tsup";
import { embedMain } from "./build/embed-main.ts";
import { skipBarrels } from "./build/skip-barrels.ts";

const standalone: Options = { format: "cjs", target: "node20", noExternal: [/./], minify: true, splitting: false };

const STAND_INS = {
  "node:child_process": "./src/hook/spawn-sync.ts",
  "@canarygate/scanner": "./src/hook/load-scanner.ts",
};

/** The hook starts on every tool call, so it is one minified CJS file that needs nothing but Node. */
export const hook: Options = {
  ...standalone,
  entry: { hook: "src/hook.ts" },
  esbuildPlugins: [embedMain("src/hook/main.ts", STAND_INS), skipBarrels("..")],
};

/** What the hook loads when a session starts in a project with a baseline. It works on without it. */
export const hookScanner: Options = {
  ...standalone,
  entry: { "canarygate-scan": "src/hook/scanner.ts" },
  esbuildOptions(options) {
    options.mainFields = ["module", "main"];
  },
};
