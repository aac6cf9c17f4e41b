import { parse, relative } from "node:path";
import { isWithin, runBounded, withSlashes } from "@canarygate/files";
import ignore from "ignore";
import type { RuleTerms } from "./rule-syntax.ts";

/** Patterns with many wildcards can backtrack for long. */
const MATCH_LIMIT_MS = 500;

interface Folders {
  cwd: string;
  home: string;
}

/** The folder that a path pattern starts from, and what follows it. `//` is the root, and `/` the rule's own root. */
export function splitPath(
  { pattern = "", root }: RuleTerms,
  { cwd, home }: Folders,
): { base: string; glob: string; isAnchored: boolean } {
  const [prefix = ""] = /^(?:\/\/|~\/|\/|\.\/)/.exec(pattern) ?? [];
  const base = { "//": parse(cwd).root, "~/": home, "/": root }[prefix];
  return { base: base ?? cwd, glob: pattern.slice(prefix.length), isAnchored: base !== undefined };
}

/** The rule that covers a path. The rules of one folder are read together, as the lines of a `.gitignore` are. */
export function ruleForPath<Rule extends { terms: object }>(
  rules: readonly Rule[],
  path: string,
  folders: Folders,
): Rule | undefined {
  const byBase = new Map<string, Array<{ pattern: string; mark: string }>>();
  for (const [index, { terms }] of rules.entries()) {
    const { base, glob, isAnchored } = splitPath(terms as RuleTerms, folders);
    if (glob === "" || path === base || !isWithin(base, path)) continue;
    // Without its `/**`, a folder's name has no slash, and so matches at any depth.
    const line = glob
      .replace(/\/+/g, "/")
      .replace(/(?<=.)\/\*\*$/, "")
      .replace(/^#/, "\\#");
    const entry = { pattern: isAnchored ? `/${line}` : line, mark: String(index) };
    if (!byBase.get(base)?.push(entry)) byBase.set(base, [entry]);
  }
  for (const [base, lines] of byBase) {
    const test = () => lines.reduce((list, line) => list.add(line), ignore()).test(withSlashes(relative(base, path)));
    const isSimple = lines.every(({ pattern }) => pattern.split("*").length <= 6);
    const result = isSimple ? test() : runBounded(test, MATCH_LIMIT_MS)?.value;
    if (result?.ignored) return rules[Number(result.rule?.mark)];
  }
  return undefined;
}
