import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { MAYBE } from "../facts/branch.ts";
import { watch } from "../facts/data.ts";
import {
  atomsOf,
  concatenate,
  derived,
  HOLE,
  knownTexts,
  mapTexts,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import { truth } from "./comparisons.ts";
import type { Call, Library } from "./context.ts";

export function joinPaths(parts: readonly Value[]): Value {
  const [only] = parts;
  if (parts.length === 1 && only) return derived(only);
  const joined = concatenate(parts.flatMap((part, index) => (index > 0 ? [textValue("/"), part] : [part])));
  return mapTexts(joined, (path) => (path.includes(HOLE) ? path : join(path)));
}

function workingFolder({ code }: Call): Value {
  return code.process.folder.path ? textValue(code.process.folder.path) : UNKNOWN;
}

export const paths: Library = [
  [
    /^(os\.path|path)\.join$|^(pathlib\.)?(Pure)?(Posix)?Path$/,
    ({ args }) => (args.length > 0 ? joinPaths(args) : textValue(".")),
  ],
  [
    /^(os\.path\.(abspath|realpath|normpath)|path\.(resolve|normalize)|fs\.realpathSync)$/,
    ({ args, code }) =>
      mapTexts(joinPaths(args), (path) =>
        isAbsolute(path) || path.startsWith(HOLE) ? path : resolve(code.process.folder.path ?? HOLE, path),
      ),
  ],
  [/^(os\.path|path)\.dirname$/, ({ args }) => mapTexts(args[0] ?? UNKNOWN, dirname)],
  [/^(os\.path|path)\.basename$/, ({ args }) => mapTexts(args[0] ?? UNKNOWN, (path) => basename(path))],
  [
    /^os\.path\.expanduser$/,
    ({ args, code }) => mapTexts(args[0] ?? UNKNOWN, (path) => path.replace(/^~/, code.reader.around.env.HOME ?? HOLE)),
  ],
  [
    /^(url\.)?URL$/,
    ({ args: [path = UNKNOWN, base] }) => (base ? joinPaths([base, textValue(".."), path]) : derived(path)),
  ],
  [/^(os\.getcwd|process\.cwd|Deno\.cwd|pathlib\.Path\.cwd)$/, workingFolder],
  [/^(os\.homedir|pathlib\.Path\.home)$/, ({ code }) => textValue(code.reader.around.env.HOME ?? HOLE)],
  [
    /^(os\.path\.(exists|isfile|isdir)|fs\.(existsSync|statSync|accessSync))$/,
    ({ code, args }) => {
      watch(code.reader, code.process, args[0]);
      return truth(MAYBE);
    },
  ],
  [
    /^sys\.path\.(insert|append)$/,
    ({ code, args }) => {
      code.runtime.searchPath.unshift(...knownTexts(union(args)).map(({ text }) => text));
      return [];
    },
  ],
  [
    /^(os|process)\.chdir$/,
    ({ code, args }) => {
      Object.assign(code.process.folder, {
        path: atomsOf(args[0], "text").find(({ text }) => isAbsolute(text))?.text,
        chosen: true,
      });
      return [];
    },
  ],
];
