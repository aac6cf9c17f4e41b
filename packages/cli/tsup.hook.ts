import type { Options } from "tsup";
import { loadOnUse } from "./build/load-on-use.ts";
import { type Plugin, skipBarrels } from "./build/skip-barrels.ts";

/** The hook needs nothing but Node and these files, which `guard init` copies into the user's home. */
function standalone(entry: Record<string, string>, ...plugins: Plugin[]): Options {
  return {
    entry,
    format: "cjs",
    target: "node20",
    noExternal: [/^(?!\.\/project-warnings)/],
    minify: true,
    splitting: false,
    esbuildPlugins: plugins,
    esbuildOptions(options) {
      // The UMD build of jsonc-parser hides its imports from bundlers.
      options.mainFields = ["module", "main"];
      options.supported = { "dynamic-import": false };
    },
  };
}

const scannerApart: Plugin = {
  name: "scanner-apart",
  setup({ onResolve }) {
    onResolve({ filter: /\/project-warnings\.ts$/ }, () => ({ path: "./canarygate-scan.cjs", external: true }));
  },
};

export const hookFiles: Options[] = [
  standalone({ hook: "src/hook.ts" }, skipBarrels("..")),
  // The hook compiles this with a code cache and calls it, on every tool call.
  {
    ...standalone({ "canarygate-guard": "src/hook/main.ts" }, scannerApart, skipBarrels("..")),
    banner: { js: "(function (require, module) {" },
    footer: { js: "})" },
  },
  // This is loaded only when a session starts in a project with a config or a baseline.
  standalone({ "canarygate-scan": "../guard/src/events/project-warnings.ts" }, loadOnUse({ apart: false })),
];
