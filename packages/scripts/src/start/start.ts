import { resolve } from "node:path";
import { programName, unwrap } from "@canarygate/shell";
import { calledScript, failureStatus, TOOLCHAINS } from "@canarygate/toolchain";
import { type Argument, argumentOf } from "../facts/argument.ts";
import { MAYBE } from "../facts/branch.ts";
import { noteWrite, pathsOf } from "../facts/data.ts";
import type { Start } from "../facts/facts.ts";
import { languageOfInterpreter, readRequest } from "../facts/interpreters.ts";
import { isCheck, isCheckScript, isModelledUtility, isUtility } from "../facts/known-programs.ts";
import { locateScript } from "../facts/locate.ts";
import { influencedBy } from "../facts/operations.ts";
import type { Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import { type Result, UNSURE } from "../facts/result.ts";
import { embeddedUnit, narrow, type Site, wholeOf } from "../facts/site.ts";
import { HOLE, knownTexts, type TextAtom, textValue } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import { runFilter } from "../shell/filters.ts";
import { launchedCommand } from "./launchers.ts";
import { runDirectly, runRequest, runScript } from "./scripts.ts";

/** Follows an external command: through wrappers and launchers, to the script that it runs. */
export function startProgram(
  reader: Reader,
  outer: Process,
  given: readonly Argument[],
  site: Site,
  launched = false,
): Result {
  const { facts } = reader;
  const { wrappers, environment, folders, words: rest } = unwrap([...given]);
  const [first, ...args] = given.slice(given.length - rest.length);
  if (!first) return UNSURE;
  const word = installed(reader, outer, first);
  const words = [word, ...args];
  const process = { ...outer, variables: new Variables(outer.variables), folder: { ...outer.folder } };
  for (const [name, text] of environment) process.variables.set(name, textValue(text), reader.now());
  for (const folder of folders) process.folder = inFolder(process, folder).folder;
  if (!wrappers.every(({ program }) => /^(env|g?timeout|nice|command|exec)$/.test(program))) reader.unmodelled(site);
  if (wrappers.some(({ program }) => program === "xargs")) {
    reader.readStdin(process, "xargs", site);
    process.stdin = { kind: "value", value: influencedBy([]) };
    const fed = argumentOf(influencedBy([]), site);
    args.splice(0, args.length, ...args.map((arg) => (arg.text === "{}" ? fed : arg)), fed);
    facts.evaluates ||= !isUtility(word.text) && !isCheck(word.text);
  }

  const name = programName(word.text);
  const known = words.slice(0, words.findIndex((each) => !each.exact) >>> 0).map(({ text }) => text);
  if (known.length > 0) facts.commands.push(known);
  if (knownTexts(word.value).length === 0 || word.text.includes(HOLE)) return runUnread(reader, process, words, site);
  const before = facts.starts.length;
  const isFamiliar =
    isUtility(name) || isCheck(name) || languageOfInterpreter(name) !== undefined || /^\/(usr\/)?bin\//.test(word.text);
  const isPath = /[/\\]/.test(word.text) || /\\/.test(word.site.source.text.slice(word.site.start + 1, word.site.end));
  const located = isPath ? locateScript(reader, process, word, "direct") : undefined;
  if (!isPath && !launched) facts.starts.push(lookUp(reader, process, word));

  const isOwn =
    isPath &&
    (!isFamiliar || (located?.text?.startsWith("#!") && !/\/(\.?bin|shims)\/|\/(gradlew|mvnw)$/.test(located.file)));
  const result = isOwn
    ? located && !located.file.includes("/node_modules/") && runDirectly(reader, process, located, args)
    : follow(reader, process, word, args, site);
  const final = result || runUnread(reader, process, words, site);
  for (const start of facts.starts.slice(before)) if (start.exits.length === 0) start.exits = final.status;
  return final;
}

/** Of the programs that a variable may name, as after `[ -x "$py" ] || py=python3`, the first that is there. */
function installed({ around: { files, env } }: Reader, process: Process, word: Argument): Argument {
  const isThere = (atom: TextAtom) =>
    atom.text.includes("/")
      ? pathsOf(process, [atom]).some((path) => files.isFile(path))
      : files.which(atom.text, env.PATH);
  const found = word.exact ? undefined : knownTexts(word.value).find(isThere);
  return found && !word.text.includes(HOLE) ? { ...word, text: found.text } : word;
}

/** Looks a program up on the PATH, which the hook may have changed. */
export function lookUp(reader: Reader, process: Process, word: Pick<Argument, "text" | "site">): Start {
  const { files, env } = reader.around;
  const file = files.which(word.text, env.PATH ?? env.Path);
  const isSupplied = ["PATH", `BASH_FUNC_${word.text}`].some((name) => process.variables.owner(name));
  const state = file || isSupplied ? "ready" : "missing";
  return {
    word: word.text,
    site: word.site,
    how: "path",
    command: process.caller,
    file,
    state,
    relative: false,
    exits: [],
    ...reader.now(),
  };
}

function follow(reader: Reader, process: Process, word: Argument, args: Argument[], site: Site): Result | undefined {
  const name = programName(word.text);
  const filtered = runFilter({ reader, process, name, args, site });
  if (filtered) return filtered;
  const launched = launchedCommand(name, args);
  if (launched) return startProgram(reader, inFolder(process, launched.folder), launched.words, site, true);
  const request = readRequest(name, args, site);
  return request
    ? runRequest(reader, inFolder(process, request.folder), word, request, site)
    : runPackageScript(reader, process, name, args);
}

/** The process as a command's own option, such as `env -C` or `uv --directory`, moves it. */
function inFolder(process: Process, folder?: { text: string }): Process {
  if (!folder) return process;
  const path =
    process.folder.path && !folder.text.includes(HOLE) ? resolve(process.folder.path, folder.text) : undefined;
  return { ...process, folder: { path, chosen: true } };
}

function runPackageScript(reader: Reader, process: Process, name: string, args: Argument[]): Result | undefined {
  const { script, folder = "." } = calledScript(name, args) ?? {};
  if (!script || !process.folder.path || isCheckScript(script)) return undefined;
  const manifest = reader.around.files.nearestPackage(resolve(process.folder.path, folder));
  const command: unknown = Object(manifest?.json.scripts)[script];
  if (!manifest || typeof command !== "string") return undefined;

  const whole = wholeOf(reader.source(manifest.file, "data", manifest.text));
  const site = narrow(whole, JSON.stringify(command)) ?? { ...whole, exact: false };
  // Without a quiet flag, npm and its kin print a banner on stdout ahead of the script's reply.
  if (name !== "bun" && !args.some(({ text }) => /^(-s|--silent|-q|--quiet)$/.test(text))) {
    reader.write(process.stdout, textValue(`> ${script}`), args[0]?.site ?? site);
  }
  const variables = new Variables(process.variables);
  variables.set("PATH", influencedBy([]), reader.now());
  const inner = { ...process, variables, folder: { path: resolve(manifest.file, ".."), chosen: true } };
  return runScript(
    reader,
    inner,
    { unit: embeddedUnit(command, site), language: "shell", interpreter: "sh", how: "inline" },
    [],
  );
}

/** A program whose source isn't read. Unless it is a familiar tool, it might be the gate itself. */
function runUnread(reader: Reader, process: Process, words: readonly Argument[], site: Site): Result {
  const { facts } = reader;
  const program = words.map(({ text }) => text);
  const module = program[1] === "-m" ? program[2] : undefined;
  const name = module ?? programName(program[0] ?? "");
  const onlyChecks = languageOfInterpreter(name) && /^(--check|--test|--version|-[nlvV])$/.test(program[1] ?? "");
  // A line of PowerShell with no exit or decision in it is a sound or a toast.
  const notifies = /^(powershell|pwsh)$/.test(name) && !/\.ps1|exit|decision/i.test(program.join(" "));
  const startsOthers = name === "find" && /-exec(?:dir)? (?:\S*sh |python\S* |node )?\{\}/.test(program.join(" "));
  const isPlain = (isUtility(name) && !startsOthers) || notifies || name === "json.tool";
  const runsAnything = Object.hasOwn(TOOLCHAINS, name) && /^(run|runner|exec|script)$/.test(program[1] ?? "");
  const checks = (isCheck(name) && !runsAnything) || onlyChecks;
  facts.acts = true;
  if (name === "touch") noteWrite(reader, process, words.at(-1)?.value);
  reader.failures++;
  if (!checks && !isPlain) facts.runsUnknown = true;
  if (!checks && !isModelledUtility(name)) reader.unmodelled(site);
  // A server may answer with a refusal.
  if (
    /^(curl|wget|nc)$/.test(name) &&
    process.stdout !== "elsewhere" &&
    program.some((word) => word.includes(HOLE) || word.includes("@-"))
  ) {
    facts.runsUnknown = true;
  }
  if (
    /^(sha\w*sum|md5\w*|base64|wc)$/.test(name) &&
    words.every(({ text }, index) => index === 0 || text.startsWith("-"))
  ) {
    reader.readStdin(process, name, site);
  }
  reader.write(process.stdout, influencedBy(words.map(({ value }) => value)), site, program);
  if (!isPlain && process.stdout !== process.stderr) reader.write(process.stderr, influencedBy([]), site, program);
  const code = checks ? statusOfCheck(reader, process, [name, ...program.slice(1)]) : isPlain ? 1 : undefined;
  return { status: [reader.status(code, site, { program, check: checks || undefined })], truth: MAYBE };
}

function statusOfCheck({ around }: Reader, { folder }: Process, words: readonly string[]): number {
  return failureStatus(words, {
    cwd: folder.path ?? around.startDir,
    files: { read: (path) => around.files.text(path) },
  });
}
