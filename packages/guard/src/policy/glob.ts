import ignore from "ignore";

/** Tells whether these lines of a `.gitignore` cover a path, which is relative and has `/` separators. */
export function matcherFor(lines: string | readonly string[]): (path: string) => boolean {
  const patterns = typeof lines === "string" ? lines : lines.map((line) => line.replace(/^\.\//, "/"));
  const rules = ignore({ ignorecase: false }).add(patterns);
  return (path) => ignore.isPathValid(path) && rules.ignores(path);
}
