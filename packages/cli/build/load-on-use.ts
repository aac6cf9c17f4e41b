import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { Plugin } from "./skip-barrels.ts";

/** A scan starts no process, and many projects have no TOML, YAML, Python or JavaScript, and no folder to search. */
export const SELDOM_USED = /^(?:yaml|toml-eslint-parser|@babel\/parser|@lezer\/python|fast-glob|node:child_process)$/;

const NAMESPACE = "load-on-use";

/** Sets these modules up when one of their exports is first read. A sync library can't do that with `import()`. */
export function loadOnUse(filter: RegExp): Plugin {
  return {
    name: NAMESPACE,
    setup({ onResolve, onLoad }) {
      onResolve({ filter, namespace: "file" }, ({ path, importer }) => ({
        path,
        namespace: NAMESPACE,
        pluginData: importer,
      }));
      onLoad({ filter, namespace: NAMESPACE }, ({ path, pluginData: importer }) => {
        const names = JSON.stringify(Object.keys(createRequire(importer)(path)));
        const getter = `{ enumerable: true, get: () => require(${JSON.stringify(path)})[name] }`;
        return {
          contents: `for (const name of ${names}) Object.defineProperty(exports, name, ${getter});`,
          resolveDir: dirname(importer),
        };
      });
    },
  };
}
