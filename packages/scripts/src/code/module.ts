import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { MAYBE } from "../facts/branch.ts";
import { loadData } from "../facts/data.ts";
import type { Exit, Script } from "../facts/facts.ts";
import { override, type Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import { narrow, type Site, type Unit, unitOf } from "../facts/site.ts";
import { atomsOf, type RecordAtom, UNKNOWN, type Value } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import type { Statement } from "../syntax/tree.ts";
import type { Code, Runtime } from "./context.ts";
import { PYTHON_MODULES } from "./python-names.ts";
import { runBlock } from "./statements.ts";

const SCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];

/** Follows a Python or JavaScript program, and adds the statuses that it can end with to its process. */
export function runCode(reader: Reader, process: Process, { unit, language }: Script): void {
  const searchPath = [unit.file && dirname(unit.file), process.folder.path].filter((path) => path !== undefined);
  const runtime: Runtime = {
    modules: new Map(),
    searchPath,
    methods: new Map(),
    pending: new Set(),
    called: new Set(),
    trying: 0,
    dynamic: false,
  };
  const before = reader.facts.feeds.length + reader.facts.outputs.length;
  const code = runModule(
    { reader, process, runtime, dialect: language === "python" ? "python" : "javascript" },
    unit,
    true,
  );
  runPending(code);
  if (before === reader.facts.feeds.length + reader.facts.outputs.length) runUncalledMain(code);
}

/** Follows the callbacks. In JavaScript, an exit at the top level comes before any of them. */
function runPending({ reader, process, runtime, dialect }: Code): void {
  const ending = dialect === "javascript" && runtime.endedAtTop;
  const [exits, outputs] = [process.exits.length, reader.facts.outputs.length];
  for (const atom of runtime.pending) {
    if (!runtime.called.has(atom)) reader.when(MAYBE, () => atom.call([], new Map()));
  }
  if (!ending) return;
  override(process, process.exits.slice(exits), { cause: "preempted", site: ending });
  for (const output of reader.facts.outputs.slice(outputs)) output.stream = "captured";
}

function runUncalledMain({ reader, process, runtime, scope, unit }: Code): void {
  const [main] = atomsOf(scope.get("main", reader.branch), "function");
  const site = narrow(unit.locate({ start: 0, end: unit.text.length }), /(?<=(def|function|const) )main\b/);
  if (!main || !site || runtime.called.has(main)) return;
  const before = process.exits.length;
  const outputs = reader.facts.outputs.length;
  const returned = reader.when(MAYBE, () => main.call([], new Map()));
  const exits: Exit[] = [...process.exits.splice(before), ...reader.statuses(atomsOf(returned, "scalar"), site)];
  for (const exit of exits) exit.loss = { cause: "uncalled", site };
  for (const output of reader.facts.outputs.slice(outputs)) output.stream = "captured";
}

function runModule(base: Pick<Code, "reader" | "process" | "runtime" | "dialect">, unit: Unit, isEntry: boolean): Code {
  const { reader, process, runtime, dialect } = base;
  const exports: RecordAtom = { kind: "record", fields: new Map(), open: true };
  const code: Code = {
    reader,
    process,
    runtime,
    dialect,
    unit,
    isEntry,
    exports,
    scope: new Variables(),
    outerNames: new Set(),
  };
  if (unit.file && !isEntry) runtime.modules.set(unit.file, exports);
  const { body, comments } = reader.around.files.program(unit.text, dialect);
  for (const comment of comments) reader.facts.comments.push(unit.locate(comment));
  if (/^\s*@|\byield\b|\w\+\+|\b[gs]et \w+\(/m.test(unit.text)) reader.unmodelled(unit.locate({ start: 0, end: 0 }));
  if (!body) reader.facts.complete = false;
  runBlock(code, body ?? []);
  if (isEntry) runtime.endedAtTop = exitAfterListening(unit, body ?? []);
  for (const name of code.scope.names()) {
    if (!exports.fields.has(name)) exports.fields.set(name, { value: code.scope.get(name, reader.branch) ?? UNKNOWN });
  }
  return code;
}

function exitAfterListening(unit: Unit, body: readonly Statement[]): Site | undefined {
  const last = body.at(-1);
  const startsWith = (pattern: RegExp, { start, end }: Statement) => pattern.test(unit.text.slice(start, end));
  const listens = body.some((statement) => startsWith(/^(process\.stdin|rl)\.on\(/, statement));
  const waits = /^\S.*\bawait\b/m.test(unit.text);
  return last && listens && !waits && startsWith(/^process\.exit\(0?\)/, last) ? unit.locate(last) : undefined;
}

/** What importing a module gives: its exports if it is the project's own, and else a library of that name. */
export function importModule(code: Code, name: string): Value {
  const { reader, runtime, dialect } = code;
  const file = (dialect === "python" ? pythonCandidates(code, name) : scriptCandidates(code, name)).find((path) =>
    reader.around.files.isFile(path),
  );
  if (file?.endsWith(".json")) return loadData(reader, file);
  const text = file && reader.around.files.text(file);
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
  if (isStandard) return [{ kind: "library", name }];
  if (/^[\w@]/.test(root)) reader.facts.packages.add(root);
  runtime.dynamic = true;
  reader.unmodelled(unit.locate({ start: 0, end: 0 }));
  return [{ kind: "library", name: `package:${name}` }];
}
