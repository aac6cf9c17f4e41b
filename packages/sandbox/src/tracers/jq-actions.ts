import { resolve } from "node:path";
import type { Action, Relation } from "./trace.ts";

const STRING = String.raw`"(?:\\.|[^"\\])*"`;
const PATH = String.raw`(?:\.(?:[A-Za-z_]\w*|\[${STRING}\])\??|\.?\[-?\d*\]\??)+`;
const TOKEN = new RegExp(
  String.raw`(test|match|contains|startswith|endswith)\((${STRING})|${STRING}|(?<![\w)])(${PATH})(?: *([=!]=|[<>]=?|//) *(${STRING}|true|false|\d+|\[\]))?(\)?\s*\|\s*(?:map|any|all|length)\b)?`,
  "g",
);
const RELATIONS: Record<string, Relation> = { contains: "contains", startswith: "starts", endswith: "ends" };

/** The keys that a jq filter looks up and the patterns that it tests. jq can't be traced, so they are taken from its text. */
export function jqActions(args: readonly string[], cwd: string, stdin?: string): Action[] {
  const isValue = (index: number) => [1, 2].some((back) => /^--(?:arg|\w+file)/.test(args[index - back] ?? ""));
  const [filter = "", file] = args.filter((word, index) => !word.startsWith("-") && !isValue(index));
  const of = file === undefined ? undefined : resolve(cwd, file);
  const actions: Action[] = of ? [{ kind: "path", path: of, use: "read" }] : [];
  // After `.items[] |` or `.items | map`, paths start from an item.
  let item: string[] = [];
  for (const [, test, pattern, written, operator, literal, asList] of filter.matchAll(TOKEN)) {
    if (test && pattern) {
      const relation = RELATIONS[test] ?? "regex";
      actions.push({ kind: "compare", relation, searched: of, pattern: String(literalValue(pattern)), tool: "jq" });
    }
    if (!written?.startsWith(".")) continue;
    const keys = written.match(/"[^"]*"|\[-?\d*\]|\w+/g) ?? [];
    const path = [...item, ...keys.map((key) => (key.startsWith("[") ? "0" : key.replaceAll('"', "")))];
    const value = literal === undefined ? asList && [] : literalValue(literal);
    actions.push({ kind: "key", of, within: stdin, path, [operator === "==" ? "wanted" : "like"]: value });
    if (/\[\]\??$/.test(written)) item = path;
    else if (asList && !asList.endsWith("length")) item = [...path, "0"];
  }
  return actions;
}

function literalValue(literal: string): unknown {
  try {
    return JSON.parse(literal);
  } catch {
    // A string with `\(…)` in it.
    return literal.slice(1, -1);
  }
}
