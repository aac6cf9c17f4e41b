import type { Options } from "tsup";

/** The hook starts on every tool call, so it is one minified CJS file that needs nothing but Node. */
export const hook: Options = {
  entry: { hook: "src/hook.ts" },
  format: "cjs",
  target: "node20",
  noExternal: [/./],
  minify: true,
  splitting: false,
};
