import { createHash } from "node:crypto";
import { toAscii } from "./ascii.ts";
import { type Plugin, skipBarrels } from "./skip-barrels.ts";

/**
 * Bundles `entry` into a function of `require`, and appends it to the output as a comment. Node would parse the whole
 * of it on every start, where the launcher compiles it with V8's code cache.
 */
export function embedMain(entry: string, alias: Record<string, string>): Plugin {
  return {
    name: "embed-main",
    async setup({ esbuild, initialOptions }) {
      const { outputFiles } = await esbuild.build({
        entryPoints: [entry],
        alias,
        external: ["./canarygate-scan.cjs"],
        bundle: true,
        write: false,
        minify: true,
        format: "iife",
        globalName: "main",
        platform: "node",
        target: initialOptions.target,
        tsconfig: initialOptions.tsconfig,
        // The UMD build of jsonc-parser hides its imports from bundlers.
        mainFields: ["module", "main"],
        // These two would bring line breaks, which end the comment.
        supported: { "template-literal": false },
        legalComments: "none",
        plugins: [skipBarrels("..")],
      });
      const ascii = toAscii(outputFiles[0]?.text.trim() ?? "");
      if (/[\r\n]/.test(ascii)) throw new Error(`The bundle of ${entry} doesn't fit on one line.`);
      const build = createHash("sha256").update(ascii).digest("hex").slice(0, 12);
      initialOptions.define = { ...initialOptions.define, MAIN_BUILD: JSON.stringify(build) };
      initialOptions.footer = { js: `//(function(require){${ascii};return main})` };
    },
  };
}
