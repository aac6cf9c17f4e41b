import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const IMPORT = /^import \{([^}]+)\} from "@canarygate\/([\w-]+)";/gm;
const EXPORT = /^export \{([^}]+)\} from "(\.[^"]+)";/gm;

const valuesIn = (list: string) =>
  list
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name !== "" && !name.startsWith("type "));

/** The file that an index takes a name from, or the index itself if that can't be told. */
function originOf(name: string, file: string): string {
  if (basename(file) !== "index.ts") return file;
  for (const [, list = "", from = ""] of readFileSync(file, "utf8").matchAll(EXPORT)) {
    if (valuesIn(list).includes(name)) return originOf(name, resolve(dirname(file), from));
  }
  return file;
}

/**
 * Imports each name from the file that defines it. Below a dynamic import, esbuild keeps and evaluates everything that
 * a package's index exports, so one function of `@canarygate/config` would otherwise bring zod and a YAML parser along.
 */
export function skipBarrels(packages: string): Plugin {
  const direct = (_: string, list: string, name: string) =>
    valuesIn(list)
      .map((value) => {
        const origin = originOf(value.split(" ")[0] ?? value, resolve(packages, name, "src/index.ts"));
        return `import { ${value} } from ${JSON.stringify(origin)};`;
      })
      .join(" ");
  return {
    name: "skip-barrels",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(IMPORT, direct),
        loader: "ts",
      }));
    },
  };
}
