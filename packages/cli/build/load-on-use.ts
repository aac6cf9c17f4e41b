import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { noteBundled } from "./licences.ts";
import type { Plugin } from "./skip-barrels.ts";

/** A scan starts no process, and many projects have no TOML, YAML, Python or JavaScript, and no folder to search. */
const SELDOM_USED =
  /^(?:yaml|toml-eslint-parser|@babel\/parser|@lezer\/python|fast-glob|picomatch|execa|diff|semver|dotenv|ignore|safe-regex2|node:child_process)$/;
const NAMESPACE = "load-on-use";

/**
 * Sets seldom-used modules up when one of their exports is first read, which a sync library can't do with `import()`.
 * With `apart`, each one is also bundled into a file of its own, so that V8 does not even read it until then.
 */
export function loadOnUse({ apart }: { apart: boolean }): Plugin {
  return {
    name: NAMESPACE,
    setup({ onResolve, onLoad, resolve, esbuild, initialOptions: { outdir = "dist" } }) {
      onResolve({ filter: SELDOM_USED, namespace: "file" }, ({ path, importer }) =>
        importer.includes("node_modules") && !path.startsWith("node:")
          ? undefined
          : { path, namespace: NAMESPACE, pluginData: importer },
      );
      onResolve({ filter: /^\.\/libraries\//, namespace: NAMESPACE }, ({ path }) => ({ path, external: true }));
      onLoad({ filter: SELDOM_USED, namespace: NAMESPACE }, async ({ path, pluginData: importer }) => {
        const resolveDir = dirname(importer);
        const library = createRequire(importer)(path);
        let from = path;
        if (apart && !path.startsWith("node:")) {
          from = `./libraries/${path.replace("@", "").replace("/", "-")}.js`;
          // As the entry point it gets no wrapper function, which V8 would parse twice.
          const entry = await resolve(path, { resolveDir, kind: "import-statement", namespace: NAMESPACE });
          const { metafile } = await esbuild.build({
            entryPoints: [entry.path],
            outfile: join(outdir, from),
            bundle: true,
            minify: true,
            platform: "node",
            target: "node20",
            metafile: true,
          });
          noteBundled(metafile);
        }
        const loaded = `require(${JSON.stringify(from)})`;
        if (typeof library === "function") {
          const call = `(...args) => ${loaded}(...args)`;
          const members = `{ get: (_, name) => ${loaded}[name] }`;
          return { contents: `export default new Proxy(${call}, ${members});`, resolveDir };
        }
        const getter = `{ enumerable: true, get: () => ${loaded}[name] }`;
        const names = JSON.stringify(Object.keys(library));
        return {
          contents: `for (const name of ${names}) Object.defineProperty(exports, name, ${getter});`,
          resolveDir,
        };
      });
    },
  };
}
