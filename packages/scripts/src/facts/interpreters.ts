import { basename, extname } from "node:path";
import { readOptions } from "@canarygate/shell";
import { type Argument, optionValue } from "./argument.ts";
import type { Site } from "./site.ts";

export type ScriptLanguage = "shell" | "python" | "javascript" | "other";

interface Interpreter {
  names: RegExp;
  language: ScriptLanguage;
  /** The options whose value is the program. */
  inline: string;
  valued?: string;
}

const INTERPRETERS: readonly Interpreter[] = [
  { names: /^(ba|da|a|k|z)?sh$/, language: "shell", inline: "", valued: "-o -O" },
  { names: /^(python[\d.]*|pypy3?|py)$/, language: "python", inline: "-c", valued: "-m -W -X" },
  {
    names: /^(node|nodejs|tsx|ts-node|bun|deno|zx|jiti|vite-node)$/,
    language: "javascript",
    inline: "-e --eval -p --print",
    valued: "-r --require --import --loader --experimental-loader --env-file --config --tsconfig --project --cwd",
  },
  { names: /^(ruby|perl|lua|Rscript|elixir|bb|fish|nu)$/, language: "other", inline: "-e -E -c", valued: "-I" },
  { names: /^php$/, language: "other", inline: "-r", valued: "-d" },
  { names: /^(pwsh|powershell)$/, language: "other", inline: "-c -Command", valued: "-ExecutionPolicy" },
];

const EXTENSIONS: Record<string, ScriptLanguage> = {
  ".sh": "shell",
  ".bash": "shell",
  ".py": "python",
  ...Object.fromEntries([".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"].map((extension) => [extension, "javascript"])),
};

export function languageOfFile(file: string): ScriptLanguage | undefined {
  return EXTENSIONS[extname(file)];
}

export function languageOfInterpreter(name: string): ScriptLanguage | undefined {
  return INTERPRETERS.find(({ names }) => names.test(name))?.language;
}

/** The language that a file is written in, going by its first line or else its name. */
export function writtenIn({ text, file = "" }: { text: string; file?: string }): ScriptLanguage | undefined {
  const named = /^#!\s*(?:\S*env\s+)?(\S+)/.exec(text)?.[1];
  return named ? languageOfInterpreter(basename(named)) : languageOfFile(file);
}

/** What an interpreter is told to run. With none of `inline`, `script` and `module`, it reads its program from stdin. */
export interface Request {
  language: ScriptLanguage;
  inline?: Argument;
  script?: Argument;
  module?: string;
  folder?: { text: string };
  flags: string[];
  args: Argument[];
}

/** Undefined for any other program, and for an interpreter that runs no script: `node --check`, `bun test`. */
export function readRequest(name: string, given: readonly Argument[], site: Site): Request | undefined {
  const interpreter = INTERPRETERS.find(({ names }) => names.test(name));
  if (!interpreter) return undefined;
  const { language } = interpreter;
  const hasVerb = (name === "bun" || name === "deno") && given[0]?.text === "run";
  const words = given
    .slice(hasVerb ? 1 : 0)
    .filter(({ text }) => !/^-(NoProfile|NonInteractive|NoLogo|File)$/i.test(text));
  const options = readOptions(words, { valued: `${interpreter.inline} ${interpreter.valued}`, stopAtOperand: true });
  const flags = words.slice(0, words.length - options.operands.length).map(({ text }) => text);
  const [first, ...rest] = options.operands;
  const onlyChecks = language === "shell" ? "-n" : language === "javascript" ? "-c --check --test -v" : "-V -l";
  if (options.has(`--version --help ${onlyChecks}`)) return undefined;

  const [inline] = options.values(interpreter.inline);
  if (inline) return { language, inline: optionValue(inline, site), flags, args: options.operands };
  if (language === "shell" && options.has("-c")) return { language, inline: first, flags, args: rest.slice(1) };
  const [module] = options.values("-m");
  if (module) return { language, module: module.text, flags, args: options.operands };
  if (language === "shell" && options.has("-s")) return { language, flags, args: options.operands };
  if ((name === "bun" || name === "deno") && !/[./]/.test(first?.text ?? "")) return undefined;
  return {
    language,
    script: first?.text === "-" ? undefined : first,
    folder: options.values("--cwd")[0],
    flags,
    args: rest,
  };
}
