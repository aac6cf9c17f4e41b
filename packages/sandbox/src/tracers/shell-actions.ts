import { extname, resolve } from "node:path";
import { readText } from "@canarygate/files";
import { isEditor, isGrep, programName, readEditor, readGrep, readOptions, unwrap } from "@canarygate/shell";
import { INPUT_FORMAT } from "./bash-preload.ts";
import { jqActions } from "./jq-actions.ts";
import type { Action, Comparison, Relation } from "./trace.ts";

/** One command that a shell ran, with its words expanded. */
export interface ShellCommand {
  words: string[];
  cwd: string;
  /** The text on its stdin, where that was recorded. */
  stdin?: string;
}

const FILE_TEST = /^-[defrsxL]$/;
const AGE_TEST = /^-[no]t$/;
const ORDER = /^-(?:[gl][te]|eq|ne)$/;
const SILENT_BUILTIN =
  /^(?:echo|printf|local|declare|export|readonly|read|for|case|set|shift|return|continue|break|:|true|false)$/;

const asArguments = (words: readonly string[]) => words.map((text) => ({ text, exact: true }));
const texts = (list: ReadonlyArray<{ text: string }>) => list.map(({ text }) => text);

/** What a command asked of its input and of the files around it. */
export function shellActions(command: ShellCommand): Action[] {
  const words = command.words[1] === "-v" ? command.words : texts(unwrap(asArguments(command.words)).words);
  const [program = "", ...args] = words;
  const name = programName(program);
  const paths = (use: "read" | "list" | "stat", list: readonly string[]) =>
    list.map((path) => pathAction(command, path, use));
  const operands = (valued?: string) => texts(readOptions(asArguments(args), { valued }).operands);
  const started: Action = { kind: "command", words };

  if (program === "[" || name === "test") return testActions(command, args);
  if (name === "exit") return /^\d+$/.test(args[0] ?? "") ? [{ kind: "exit", code: Number(args[0]) }] : [];
  if (/^(?:which|type|hash)$/.test(name) || (name === "command" && args[0] === "-v"))
    return operands().map((wanted) => ({ kind: "lookup", program: wanted }));
  if (name === "cd") return operands().map((folder) => pathAction(command, folder, "enter"));
  // Bash logs the words of a `for` as they are written.
  if (name === "for")
    return paths(
      "list",
      args.filter((word) => /\/.*\*/.test(word) && !word.includes("$")),
    );
  if (program === "printf" && args[0] === INPUT_FORMAT) return paths("read", args.slice(1));
  if (SILENT_BUILTIN.test(program) || /^\w+(?:\[.*\])?\+?=/.test(program)) return [];
  if (isGrep(name)) return grepActions(command, name, args);
  if (name === "jq") return jqActions(args, command.cwd, command.stdin);
  if (isEditor(name)) return editorActions(command, name, args);
  if (/^(?:cat|head|tail|wc|source|\.)$/.test(name)) return paths("read", operands("-n -c"));
  if (name === "ls" || name === "compgen") return paths("list", operands());
  return [started, ...paths("list", name === "find" ? findGlobs(args) : []), ...paths("stat", timedFiles(name, args))];
}

/** The files whose time of last change a command asks for. */
function timedFiles(name: string, args: readonly string[]): string[] {
  const after = (flag: string) => args.filter((_, index) => args[index - 1] === flag);
  if (name === "stat") return args.filter((word) => !/^-|%/.test(word));
  if (name === "date") return after("-r").filter((word) => !/^\d+$/.test(word));
  if (name !== "find") return [];
  return args.some((word) => /^-m(?:min|time)$/.test(word)) ? args.slice(0, 1) : after("-newer");
}

/** What a `find` looks for, as a glob for each of its folders and names. */
function findGlobs(args: readonly string[]): string[] {
  const valuesOf = (flag: RegExp) => args.filter((_, index) => flag.test(args[index - 1] ?? "") && !isNegated(index));
  const isNegated = (index: number) => /^(?:!|-not)$/.test(args[index - 2] ?? "");
  const firstTest = args.findIndex((word) => /^[-(!]/.test(word));
  const folders = firstTest < 0 ? args : args.slice(0, firstTest);
  const names = valuesOf(/^-i?(?:name|path)$/).map((name) => name.replace(/^[.*]\//, ""));
  const inside = valuesOf(/^-type$/).includes("d") ? "/*" : "";
  const globs = names.length > 0 ? names.map((name) => `**/${name}${inside}`) : [inside && "*/*"];
  return (folders.length > 0 ? folders : ["."]).flatMap((folder) => globs.map((glob) => `${folder}/${glob}`));
}

/** One term of a `[[ ]]`, which bash logs without quotes on the left and with backslashes on the right. */
export function conditionActions(term: string, cwd: string): Action[] {
  const plain = term.replace(/^! /, "");
  const [, flag = "", operand = ""] = /^(-\w) (.*)$/s.exec(plain) ?? [];
  if (FILE_TEST.test(flag)) return [pathAction({ cwd }, operand, flag === "-d" ? "test-folder" : "test")];
  // Bash logs an operand without quotes, so one that holds an operator must not be split at it.
  if (/^-[nz]$/.test(flag) && !/^(?:[!=]=?|=~) /.test(operand)) return [];
  const [, left, operator, right = ""] =
    /^(.*?) (=~) (.*)$/s.exec(plain) ?? /^(.*) ([!=]?=|-\w\w) (.*)$/s.exec(plain) ?? [];
  if (left === undefined || operator === undefined) return [];
  const subject = left === "''" ? "" : left;
  if (operator === "=~") return [compare("regex", subject, right, "bash")];
  if (AGE_TEST.test(operator)) return [left, right].map((path) => pathAction({ cwd }, path, "stat"));
  if (operator.startsWith("-")) return ORDER.test(operator) ? [compare("order", subject, right, "bash")] : [];
  const isGlob = /[*?[]/.test(right.replace(/\\./gs, ""));
  const pattern = right.replace(isGlob ? /\\([^*?[\\])/g : /\\(.)/gs, "$1");
  return [compare(isGlob ? "glob" : "equals", subject, pattern === "''" ? "" : pattern, "bash")];
}

/** The comparisons in a `(( ))`, which bash logs with its variables unexpanded. */
export function arithmeticActions(expression: string, values: ReadonlyMap<string, string>): Action[] {
  return [...expression.matchAll(/(\w+) *(?:[<>]=?|[=!]=) *(\w+)/g)].map(([, left = "", right = ""]) =>
    compare("order", values.get(left) ?? left, values.get(right) ?? right, "bash"),
  );
}

function testActions(command: ShellCommand, args: readonly string[]): Action[] {
  return args.flatMap((word, index): Action[] => {
    const [left = "", right = ""] = [args[index - 1], args[index + 1]];
    if (FILE_TEST.test(word)) return [pathAction(command, right, word === "-d" ? "test-folder" : "test")];
    if (AGE_TEST.test(word)) return [left, right].map((path) => pathAction(command, path, "stat"));
    if (ORDER.test(word)) return [compare("order", left, right, "bash")];
    return /^[!=]?=$/.test(word) ? [compare("equals", left, right, "bash")] : [];
  });
}

function grepActions(command: ShellCommand, name: string, args: readonly string[]): Action[] {
  const { options, relation, tool, ...given } = readGrep(name, asArguments(args));
  const [lists, files] = [texts(given.patternFiles), texts(given.files)];
  // With no operand at all, grep has taken the pattern for an option.
  const patterns = given.patterns.length + lists.length > 0 ? texts(given.patterns) : args.slice(-1);
  const isRecursive = options.has("-r -R --recursive");
  if (isRecursive && files.length === 0) files.push(".");
  const [names = "*.ts"] = texts(options.values("--include"));
  const isFolder = (path: string) => isRecursive && !extname(path);
  const searched = files[0] === undefined ? undefined : resolve(command.cwd, files[0]);
  const tested = (pattern: string): Comparison => ({
    ...compare(relation, command.stdin?.replace(/\n$/, ""), pattern, tool),
    searched,
    ignoresCase: options.has("-i --ignore-case"),
    anchored: options.has("-x") ? "both" : undefined,
  });
  return [
    ...files.map((path) => pathAction(command, isFolder(path) ? `${path}/**/${names}` : path, "read")),
    ...lists.flatMap((path) => listActions(command, path, tested)),
    ...patterns.flatMap((pattern) => pattern.split("\n")).map(tested),
  ];
}

/** A file of patterns, and a comparison for each of its lines. */
function listActions(command: ShellCommand, path: string, tested: (line: string) => Comparison): Action[] {
  const lines = readText(resolve(command.cwd, path))?.split("\n") ?? [];
  return [pathAction(command, path, "patterns"), ...lines.filter((line) => /^\s*[^\s#]/.test(line)).map(tested)];
}

const REGEX_IN_PROGRAM = /(?:^|[\s;,{(~!])(?:s(?=[/|#@])|(?=\/))(.)((?:\\.|(?!\1).)+)\1/g;

/** The regexes in a sed or awk program, and the files that it is run over. */
function editorActions(command: ShellCommand, name: string, args: readonly string[]): Action[] {
  const { options, relation, tool, ...given } = readEditor(name, asArguments(args));
  const [program, files] = [texts(given.patterns).join(";"), texts(given.files)];
  // An awk program that matches against a field takes its patterns from that column of its file.
  const column = Number(/~ *\$(\d)/.exec(program)?.[1]);
  const [separator] = texts(options.values("-F")).map((given) => given.replace("\\t", "\t"));
  const inColumn = (line: string) =>
    compare("regex", undefined, column ? (line.split(separator ?? /\s+/)[column - 1] ?? "") : line, "awk");
  if (column >= 0) return files.flatMap((path) => listActions(command, path, inColumn));
  const searched = files[0] === undefined ? undefined : resolve(command.cwd, files[0]);
  // Without `-n`, sed passes on the lines that it doesn't match too, so its patterns decide nothing.
  const selects = tool !== "sed" || options.has("-n --quiet --silent");
  return [
    ...files.map((path) => pathAction(command, path, "read")),
    ...[...program.matchAll(REGEX_IN_PROGRAM)].map(([, , pattern = ""]) => ({
      ...compare(relation, selects ? command.stdin?.replace(/\n$/, "") : undefined, pattern, tool),
      searched,
    })),
    ...[...program.matchAll(/\$1 *== *"([^"]+)"/g)].map(([, key]) => ({
      ...compare("contains", undefined, `${key}${separator?.trim() ?? ""}`, "awk"),
      searched,
    })),
  ];
}

function compare(relation: Relation, subject: string | undefined, pattern: string, tool: string): Comparison {
  return { kind: "compare", relation, subject, pattern, tool };
}

function pathAction({ cwd }: { cwd: string }, path: string, use: Extract<Action, { kind: "path" }>["use"]): Action {
  if (path === "" || path === "''") return { kind: "line" };
  // A glob that matches nothing stays as it is written.
  if (!path.includes("*")) return { kind: "path", path: resolve(cwd, path), use };
  const wantsFolders = use === "test-folder" || path.endsWith("/");
  return { kind: "path", path: resolve(cwd, path, wantsFolders ? "*" : ""), use: "list" };
}
