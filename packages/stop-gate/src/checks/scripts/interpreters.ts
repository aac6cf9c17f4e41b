import { posix } from "node:path";
import { type Argument, quote, readOptions } from "@canarygate/shell";
import { type Call, entry, isNotARun, resolvePath, toSource } from "../call.ts";
import type { ProjectReader } from "../model.ts";
import type { Delegation } from "./delegation.ts";
import { purposeOf } from "./names.ts";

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
const RUNS_NO_FILE = "-c --check --test -l -n --eval --print --watch --help --version";
/** Tools that are started as a file: `php artisan`, `node node_modules/.bin/jest`. */
const TOOL_FILE = /(^|\/)(node_modules\/|vendor\/bin\/|(manage\.py|setup\.py|artisan|gradlew|mvnw)$)/;
const TEST_FILE = /[._](test|spec)\.([cm]?[jt]sx?|rb|py)$|^test_.*\.(py|rb)$/;
const MODULES: Record<string, string> = { build: "pyproject-build", django: "django-admin" };

/** `python -m pytest`, `node test.js`, `bash scripts/check.sh`. */
export function interpret(call: Call, files: ProjectReader): Delegation {
  const valued = entry(INTERPRETERS, call.program);
  if (valued === undefined) return undefined;
  const given = readOptions(call.args, { valued, stopAtOperand: true });
  const [file, ...args] = given.operands;
  const isShell = call.program.endsWith("sh");
  if (!file || (given.has(RUNS_NO_FILE) && !(isShell && given.has("-l"))) || (!isShell && given.has("-e -p")))
    return undefined;
  const { folder } = call;
  if (given.has("--run")) return [{ source: `npm run ${toSource(given.operands)}`, folder }];
  if (given.has("-m"))
    return [{ source: `${entry(MODULES, file.text) ?? quote(file.text)} ${toSource(args)}`, folder }];
  if (TOOL_FILE.test(file.text))
    return [{ source: `${quote(file.text.replace(/\.[cm]?js$/, ""))} ${toSource(args)}`, folder }];
  if (isShell)
    return [{ source: `${quote(`./${posix.normalize(file.text)}`.replace(".//", "/"))} ${toSource(args)}`, folder }];
  return runFile(file, args, folder, files);
}

/** A file of the project's that is run as a program. A shell script is read; anything else is judged by its name. */
export function runFile(
  file: Argument,
  args: Argument[],
  folder: string | undefined,
  files: ProjectReader,
): Delegation {
  const base = posix.basename(file.text);
  const name = TEST_FILE.test(base) ? "test" : base.replace(/\.\w+$/, "");
  const isShell = /\.(ba)?sh$/.test(base);
  if (!isShell && !purposeOf(name)) return undefined;
  if (isNotARun(args)) return [];
  const path = resolvePath(folder, file);
  const text = path === undefined ? undefined : files.read(path);
  // A pytest module with no entry point defines its tests, runs none, and exits 0.
  if (base.endsWith(".py") && text && /^\s{0,8}def test/m.test(text) && !/__main__|\.main\(/.test(text)) return [];
  const shebang = text?.match(/^#!.{0,40}?\b(?:ba|z)?sh\b( -\w+)?/);
  if (text === undefined || !(isShell || shebang)) return [{ name, folder }];
  return [{ name, folder, source: `set ${shebang?.[1] ?? ""} -- ${toSource(args)}\n${text}` }];
}
