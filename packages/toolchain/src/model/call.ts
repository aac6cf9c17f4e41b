import { posix } from "node:path";
import { type Argument, type Invocation, quote, type Text } from "@canarygate/shell";

/** A program and its arguments, in the folder where it runs. */
export type Call = Pick<Invocation, "program" | "path" | "args" | "environment" | "folder">;

/** Whatever the tool, with one of these it checks nothing, never ends, or exits 0 regardless. */
const NOT_A_RUN =
  "--help -h -help --version --watch --watchAll --watch-all --collect-only --list --list-tests --dry-run --exit-zero";

export const ALIASES: Record<string, string> = {
  bazelisk: "bazel",
  clj: "clojure",
  gmake: "make",
  gradlew: "gradle",
  mvnw: "mvn",
  nodejs: "node",
  nuxi: "nuxt",
  podman: "docker",
  py: "python",
  "py.test": "pytest",
  tofu: "terraform",
};

export function entry<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** `python` for `python3.12`, `vitest` for `vitest@latest`, `gradle` for `gradlew`. */
export function canonicalProgram(program: string): string {
  const bare = program.replace(/(?<=.)(@|==).*/s, "").replace(/^(python|pypy)[\d.]*$/, "python");
  return entry(ALIASES, bare) ?? bare;
}

/** Every word that a condition may name: each argument, `--a` for `--a=1`, and `-x=test` for `-x test`. */
export function givenWords(args: readonly Text[]): Set<string> {
  const words = new Set<string>();
  for (const [index, { text }] of args.entries()) {
    if (text.endsWith("=false")) continue;
    words.add(text);
    if (text.startsWith("-")) words.add(text.replace(/=.*/s, "")).add(`${text}=${args[index + 1]?.text}`);
  }
  return words;
}

export function anyGiven(words: ReadonlySet<string>, wanted: string | undefined): boolean {
  return wanted?.split(" ").some((word) => words.has(word)) ?? false;
}

export function isNotARun(args: readonly Text[]): boolean {
  return anyGiven(givenWords(args), NOT_A_RUN);
}

export function toSource(words: readonly Argument[]): string {
  return words.map(({ text }) => quote(text)).join(" ");
}

export function isAbsolute(path: string): boolean {
  return posix.isAbsolute(path.replace(/^[A-Za-z]:/, ""));
}

/** Undefined stands for a place that only a run could tell. */
export function resolvePath(folder: string | undefined, path: Text | undefined): string | undefined {
  if (!path) return folder;
  if (!path.exact) return undefined;
  if (isAbsolute(path.text)) return posix.join(path.text, ".");
  return folder === undefined ? undefined : posix.join(folder, path.text, ".");
}
