import { join } from "node:path";
import { programName } from "@canarygate/shell";
import { runCode } from "../code/module.ts";
import type { Argument } from "../facts/argument.ts";
import { MAYBE } from "../facts/branch.ts";
import type { Exit } from "../facts/facts.ts";
import { languageOfFile, languageOfInterpreter, type Request, type ScriptLanguage } from "../facts/interpreters.ts";
import { type Located, locateScript, SCRIPT_ENDINGS } from "../facts/locate.ts";
import type { Process } from "../facts/process.ts";
import type { Plan, Reader } from "../facts/reader.ts";
import type { Result } from "../facts/result.ts";
import { embeddedUnit, type Site, type Unit, unitOf } from "../facts/site.ts";
import { atomsOf, HOLE, soleText, textsOf, type Value } from "../facts/value.ts";
import { runShell } from "../shell/script.ts";
import { readForeign } from "./foreign.ts";
import { lookUp } from "./start.ts";

/** Interpreters' options that load no code and change no test, and the values of these options. */
const MODELLED_FLAG =
  /^(-[ceuxvsoBESI]*|--(eval|no-warnings|norc|noprofile|input-type=\w+)|pipefail|errexit|nounset)$|\s/;

/** Follows one program in a process of its own. Undefined if it can't be followed. */
export function runScript(
  reader: Reader,
  outer: Process,
  plan: Plan,
  args: readonly Argument[],
  flags: readonly string[] = [],
): Result | undefined {
  const { language, unit } = plan;
  // A script may be told on its command line what to refuse.
  for (const { text, exact, site } of args) if (exact && !text.startsWith("-")) reader.literal(text, site);
  if (language === "other" || (language !== "shell" && !reader.around.files.program(unit, language).body)) {
    if (language !== "other") reader.facts.scripts.push({ ...plan, language, ...reader.now() });
    readForeign(reader, unit);
    return undefined;
  }
  const exits: Exit[] = [];
  const mode = modeOf(args);
  const process = {
    ...outer,
    exits,
    args: withMode(args, mode),
    shell: language === "shell" ? plan.interpreter : "sh",
    folder: { ...outer.folder },
  };
  const script = { ...plan, language, exits, ...reader.now() };
  reader.facts.scripts.push(script);
  reader.failures++;
  const site = plan.namedAt ?? unit.locate({ start: 0, end: 0 });
  if (!flags.every((flag) => MODELLED_FLAG.test(flag))) reader.unmodelled(site);
  // A script may start itself in another mode.
  reader.enter(`${mode} ${unit.text}`, site, () =>
    language === "shell" ? runShell(reader, process, script, flags) : runCode(reader, process, script),
  );
  return { status: exits, truth: MAYBE };
}

/** All its arguments as one text, if they are known. */
function modeOf(args: readonly Argument[]): string | undefined {
  const words = args.map(({ value }) => soleText(value));
  return words.every((word) => word !== undefined && !word.includes(HOLE)) ? words.join(" ") : undefined;
}

/** A script may shift its arguments in a loop, so each is known only to be one of them. */
function withMode(args: readonly Argument[], mode: string | undefined): Value[] {
  return args.map(({ value }) => value.map((atom) => (atom.kind === "text" ? { ...atom, mode } : atom)));
}

/** As shells tell one. Further down, a NUL may stand in a script's string. */
const isBinary = (text: string) => /^[^\n]*\0/.test(text);

export function fileUnit(reader: Reader, file: string, language: ScriptLanguage, text: string): Unit {
  return unitOf(isBinary(text) ? reader.source(file, "other", "") : reader.source(file, language, text));
}

/** A script that is started by its path, and so by its first line. */
export function runDirectly(
  reader: Reader,
  process: Process,
  located: Located,
  args: readonly Argument[],
): Result | undefined {
  const { file, text, start } = located;
  if (text === undefined || isBinary(text)) return undefined;
  const line = /^#!(.*)/.exec(text)?.[1] ?? "";
  const words: string[] = line.match(/\S+/g) ?? [];
  const [first, ...rest] = words;
  const viaEnv = first !== undefined && programName(first) === "env";
  const [program, ...flags] = viaEnv ? rest.filter((word) => !/^-S|^-i$|=/.test(word)) : words;
  const named = program === undefined ? undefined : languageOfInterpreter(programName(program));
  const language =
    named ?? languageOfFile(file) ?? (program === undefined ? "shell" : program.endsWith("uv") ? "python" : "other");
  const unit = fileUnit(reader, file, language, text);

  const offset = 2 + line.indexOf(program ?? "", viaEnv ? line.indexOf("env") + 3 : 0);
  const namedAt = program === undefined ? undefined : unit.locate({ start: offset, end: offset + program.length });
  if (program && namedAt) {
    const found = lookUp(reader, process, { text: program, site: namedAt });
    // Git for Windows maps Unix paths to its own.
    if (program.includes("/"))
      found.state =
        reader.around.files.isFile(program) || reader.around.files.platform === "win32" ? "ready" : "missing";
    reader.facts.starts.push({ ...found, shebangOf: file });
  }
  const plan = {
    unit,
    language,
    interpreter: program ?? process.shell,
    namedAt,
    how: "direct",
    startedAt: start.site,
  } as const;
  return runScript(reader, process, plan, args, flags);
}

/** What an interpreter is asked to run. */
export function runRequest(
  reader: Reader,
  process: Process,
  word: Argument,
  request: Request,
  site: Site,
): Result | undefined {
  const { language, inline, script, module, flags, args } = request;
  const base = { language, interpreter: word.text, namedAt: word.site };
  if (module) {
    const stem = join(process.folder.path ?? "", ...module.split("."));
    const file = [`${stem}.py`, join(stem, "__main__.py")].find((path) => reader.around.files.isFile(path));
    const text = file && reader.around.files.text(file);
    return text
      ? runScript(reader, process, { ...base, unit: fileUnit(reader, file, language, text), how: "interpreted" }, args)
      : undefined;
  }
  if (script) {
    const found = locateScript(reader, process, script, "interpreted", endingsFor(language, word.text));
    if (found?.text === undefined || found.file.includes("/node_modules/")) return undefined;
    const unit = fileUnit(reader, found.file, language, found.text);
    return runScript(reader, process, { ...base, unit, how: "interpreted", startedAt: script.site }, args, flags);
  }

  const { stdin } = process;
  const value = inline?.value ?? (stdin.kind === "value" ? stdin.value : []);
  const [program] = textsOf(value);
  // Text from the event that is pasted into a program can run as code.
  if (atomsOf(value, "input").length > 0 || program?.text.includes(HOLE)) reader.facts.evaluates = true;
  if (!program || program.text === HOLE) return undefined;
  const document = !inline && stdin.kind === "value" ? (stdin.document ?? site) : undefined;
  const inner = document
    ? { ...process, stdin: { kind: "empty", cause: "heredoc", site: document } as const }
    : process;
  const unit = embeddedUnit(program.text, program.site ?? inline?.site ?? site);
  return runScript(reader, inner, { ...base, unit, how: "inline" }, args, flags);
}

/** An interpreter may be given a folder, or a script without its extension. Node finds less than Bun and tsx do. */
function endingsFor(language: ScriptLanguage, interpreter: string): readonly string[] {
  if (language === "javascript") return programName(interpreter) === "node" ? ["", ".js", "/index.js"] : SCRIPT_ENDINGS;
  return language === "python" ? ["", "/__main__.py"] : [""];
}
