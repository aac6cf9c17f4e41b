import { basename, dirname, isAbsolute, join } from "node:path";
import { MAYBE } from "../facts/branch.ts";
import { noteWrite, watch } from "../facts/data.ts";
import { derived, mapTexts, spaced } from "../facts/operations.ts";
import { HOLE, knownTexts, textValue, UNKNOWN, union, type Value } from "../facts/value.ts";
import { truth } from "./comparisons.ts";
import type { Call, Follow } from "./context.ts";

export function joinPaths(parts: readonly Value[]): Value {
  const [only] = parts;
  if (parts.length === 1 && only) return derived(only);
  return mapTexts(spaced(parts, undefined, "/"), (path) => (path.includes(HOLE) ? path : join(path)));
}

export const absolute = (path: Value, { code }: Call): Value =>
  mapTexts(path, (text) =>
    isAbsolute(text) || text.startsWith(HOLE) ? text : join(code.process.folder.path ?? HOLE, text),
  );

export const inHome = (path: Value, { code }: Call): Value =>
  mapTexts(path, (text) => text.replace(/^~/, code.reader.around.env.HOME ?? HOLE));

export function exists(path: Value, { code }: Call): Value {
  watch(code.reader, code.process, path);
  return truth(MAYBE);
}

export function changesFiles(path: Value, { code }: Call): Value {
  noteWrite(code.reader, code.process, path);
  return UNKNOWN;
}

export const paths: Record<string, Follow> = {
  "os.path.join path.join pathlib.*Path": (_, { args }) => (args.length > 0 ? joinPaths(args) : textValue(".")),
  "os.path.abspath os.path.realpath os.path.normpath path.resolve path.normalize fs.realpathSync": (_, call) =>
    absolute(joinPaths(call.args), call),
  "os.path.dirname path.dirname": (path) => mapTexts(path, dirname),
  "os.path.basename path.basename": (path) => mapTexts(path, (text) => basename(text)),
  "os.path.expanduser": inHome,
  "URL url.URL": (path, { args: [, base] }) => (base ? joinPaths([base, textValue(".."), path]) : derived(path)),
  "os.getcwd process.cwd Deno.cwd pathlib.Path.cwd": (_, call) => absolute(textValue("."), call),
  "os.homedir pathlib.Path.home": (_, call) => inHome(textValue("~"), call),
  "os.path.exists os.path.isfile os.path.isdir fs.existsSync fs.statSync fs.accessSync": exists,
  "os.makedirs fs.mkdirSync": changesFiles,
  "sys.path.insert sys.path.append"(_, { code, args }) {
    code.runtime.searchPath = [
      ...new Set([...knownTexts(union(args)).map(({ text }) => text), ...code.runtime.searchPath]),
    ];
    return [];
  },
  "os.chdir process.chdir"(folder, { code }) {
    Object.assign(code.process.folder, {
      path: knownTexts(folder).find(({ text }) => isAbsolute(text))?.text,
      chosen: true,
    });
    return [];
  },
};
