import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { StatementOf } from "@canarygate/syntax";
import { loadData } from "../facts/data.ts";
import { SCRIPT_ENDINGS } from "../facts/locate.ts";
import { unitOf } from "../facts/site.ts";
import { atomsOf, libraryNamed, UNKNOWN, union, type Value } from "../facts/value.ts";
import type { Code } from "./context.ts";
import { memberOf } from "./members.ts";
import { runModule } from "./module.ts";
import { PYTHON_MODULES } from "./python-names.ts";

export function runImport(code: Code, { module: name, bindings, ...span }: StatementOf<"import">): void {
  const { reader, scope, runtime, dialect } = code;
  const module = importModule(code, name);
  for (const { local, member } of bindings) {
    if (member === "*") {
      runtime.dynamic = true;
      for (const { fields } of atomsOf(module, "record"))
        for (const [key, { value }] of fields) scope.set(key, value, reader.now());
    } else if (member) {
      const has = atomsOf(module, "record").some(({ fields }) => fields.has(member));
      const inner =
        dialect === "python" && !has && !atomsOf(module, "library")[0]?.name.match(/^(?!package:)/)
          ? importModule(code, `${name}${name.endsWith(".") ? "" : "."}${member}`)
          : undefined;
      scope.set(local, inner ?? memberOf(code, module, member, code.unit.locate(span)), reader.now());
    } else if (dialect === "python" && local.includes(".")) {
      const root = local.split(".")[0] ?? "";
      scope.set(root, importModule(code, root), reader.now());
    } else {
      const fallback = atomsOf(module, "record").map(({ fields }) => fields.get("default")?.value);
      scope.set(local, union([module, ...fallback]), reader.now());
    }
  }
}

/** What importing a module gives: its exports if it is the project's own, and else a library of that name. */
export function importModule(code: Code, name: string): Value {
  const { reader, runtime, dialect } = code;
  const { files } = reader.around;
  const from = [code.unit.file ?? code.process.folder.path, ...runtime.searchPath];
  const file = files.remember(`module ${dialect} ${name} ${from.join("\0")}`, () =>
    (dialect === "python" ? pythonCandidates : scriptCandidates)(code, name).find((path) => files.isFile(path)),
  );
  if (file?.endsWith(".json")) return loadData(reader, file);
  const text = file && files.text(file);
  if (!file || text === undefined) return library(code, name);
  const loaded = runtime.modules.get(file);
  if (loaded) return [loaded];
  const unit = unitOf(reader.source(file, dialect, text));
  reader.facts.scripts.push({ unit, language: dialect, interpreter: "", how: "loaded", ...reader.now() });
  const module = reader.enter(file, unit.locate({ start: 0, end: 0 }), () => runModule(code, unit, false));
  return module ? [module.exports] : UNKNOWN;
}

function pythonCandidates({ unit, runtime }: Code, name: string): string[] {
  const dots = /^\.*/.exec(name)?.[0].length ?? 0;
  const parts = name.slice(dots).split(".");
  if (dots === 0 && PYTHON_MODULES.has(parts[0] ?? "")) return [];
  const own = dirname(unit.file ?? "");
  const folders = dots > 0 ? [join(own, "../".repeat(dots - 1))] : [...runtime.searchPath, own, dirname(own)];
  return folders.flatMap((folder) => [`${join(folder, ...parts)}.py`, join(folder, ...parts, "__init__.py")]);
}

function scriptCandidates({ unit, process }: Code, name: string): string[] {
  if (!/^[./]/.test(name)) return [];
  const path = resolve(unit.file ? dirname(unit.file) : (process.folder.path ?? ""), name);
  return [...SCRIPT_ENDINGS.map((ending) => path + ending), path.replace(/js$/, "ts")];
}

function library({ reader, dialect, runtime, unit }: Code, written: string): Value {
  const name = written.replace(/^node:|\/promises$/g, "");
  const root = dialect === "python" ? (name.split(".")[0] ?? "") : (/^(@[^/]+\/)?[^/]*/.exec(name)?.[0] ?? "");
  const isStandard = dialect === "python" ? PYTHON_MODULES.has(root) : isBuiltin(written) || /^bun\b/.test(name);
  if (isStandard) return libraryNamed(name);
  if (/^[\w@]/.test(root)) reader.facts.packages.add(root);
  runtime.dynamic = true;
  reader.unmodelled(unit.locate({ start: 0, end: 0 }));
  return libraryNamed(`package:${name}`);
}
