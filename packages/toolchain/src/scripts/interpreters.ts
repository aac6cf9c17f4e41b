import { posix } from "node:path";
import { quote, readOptions } from "@canarygate/shell";
import { type Call, entry, isNotARun, resolvePath, toSource } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { purposeOf } from "../table/script-names.ts";
import type { Delegation } from "./delegation.ts";
import { shellOptionsIn } from "./recipes.ts";

const NODE_VALUED = "-r --require --import --loader -e --eval -p --print";
/** Each interpreter's options that take a value. */
const INTERPRETERS: Record<string, string> = {
  python: "-W -X -c",
  node: NODE_VALUED,
  tsx: NODE_VALUED,
  "ts-node": NODE_VALUED,
  ruby: "-I -r -e",
  php: "-d -r",
  bash: "-o",
  sh: "-o",
  zsh: "-o",
};
/** Options with which it doesn't run a file. */
const RUNS_NO_FILE = "-c -e -p -l --check --test --eval --print --watch --help --version";
/** Tools that are started as a file: `php artisan`, `node node_modules/.bin/jest`. */
const TOOL_FILE = /(^|\/)(node_modules\/|vendor\/bin\/|(manage\.py|setup\.py|artisan|gradlew|mvnw)$)/;
const TEST_FILE = /[._](test|spec)\.([cm]?[jt]sx?|rb|py)$|^test_.*\.(py|rb)$/;
const MODULES: Record<string, string> = { build: "pyproject-build", django: "django-admin" };

/** `python -m pytest`, `node test.js`, `bash scripts/check.sh`. */
export function interpret(call: Call, files: ProjectReader): Delegation {
  const valued = entry(INTERPRETERS, call.program);
  if (valued === undefined) return undefined;
  const { operands, has } = readOptions(call.args, { valued, stopAtOperand: true });
  const [file, ...args] = operands;
  const isShell = call.program.endsWith("sh");
  if (!file || has(isShell ? "-n -c" : RUNS_NO_FILE)) return undefined;
  const run = (program: string) => [{ source: `${program} ${toSource(args)}`, folder: call.folder }];
  if (has("--run")) return run(`npm run ${quote(file.text)}`);
  if (has("-m")) return run(entry(MODULES, file.text) ?? quote(file.text));
  if (TOOL_FILE.test(file.text)) return run(quote(file.text.replace(/\.[cm]?js$/, "")));
  const shellLine = isShell ? toSource(call.args.slice(0, -operands.length)) : undefined;
  return runFile({ ...call, path: file.text, args }, files, shellLine);
}

/**
 * A file of the project's that is run as a program. A shell script is read; anything else is judged by its name.
 * `shellLine` holds the options of the shell that was given the file, which take the place of its `#!` line.
 */
export function runFile({ path, args, folder }: Call, files: ProjectReader, shellLine?: string): Delegation {
  const base = posix.basename(path);
  const name = TEST_FILE.test(base) ? "test" : base.replace(/\.\w+$/, "");
  const isShell = shellLine !== undefined || /\.(ba)?sh$/.test(base);
  if (!isShell && !purposeOf(name)) return undefined;
  if (isNotARun(args)) return [];
  const file = resolvePath(folder, { text: path, exact: true });
  const text = file === undefined ? undefined : files.read(file);
  // A pytest module with no entry point defines its tests, runs none, and exits 0.
  if (base.endsWith(".py") && text && /^\s{0,8}def test/m.test(text) && !/__main__|\.main\(/.test(text)) return [];
  const shebang = text?.match(/^#!.{0,40}?\b(?:ba|z)?sh\b.*/)?.[0];
  if (text === undefined || !(isShell || shebang))
    return [{ name, folder, testFile: TEST_FILE.test(base) ? file : undefined }];
  return [{ name, folder, source: `${shellOptionsIn(shellLine ?? shebang ?? "")}set -- ${toSource(args)}\n${text}` }];
}
