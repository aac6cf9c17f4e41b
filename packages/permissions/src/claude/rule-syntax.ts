import { matchesWildcard } from "@canarygate/shell";

/** `Tool` or `Tool(pattern)`. */
export type RuleTerms = {
  tool: string;
  pattern?: string;
  /** The folder that a path with one leading slash starts from. */
  root?: string;
};

/** Reads a rule as the host does. What it can't take apart counts as a tool's name, which then matches nothing. */
export function parseRule(text: string): RuleTerms {
  const [, tool, written] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
  if (tool === undefined || written === undefined) return { tool: text };
  return written === "*" && !tool.startsWith("mcp__")
    ? { tool }
    : { tool, pattern: written.replace(/\\([()])/g, "$1") };
}

/** A command pattern is a prefix if it ends in `:*`, has wildcards if it has any other `*`, and is otherwise exact. */
export function patternKind(pattern: string): "prefix" | "wildcard" | "exact" {
  if (/.:\*$/s.test(pattern)) return "prefix";
  return /(?<!\\)\*/.test(pattern) ? "wildcard" : "exact";
}

/** Stands for a `*` that is meant as itself. */
const STAR = "\0";

export function patternTakes(pattern: string, command: string): boolean {
  const kind = patternKind(pattern);
  if (kind === "exact") return pattern === command;
  const squeeze = (text: string) => text.replace(/[ \t]+/g, " ");
  if (kind === "prefix") return `${squeeze(command)} `.startsWith(`${squeeze(pattern.slice(0, -2))} `);
  const wildcard = squeeze(pattern.trim()).replaceAll("\\*", STAR);
  const text = squeeze(command).replaceAll("*", STAR);
  const alsoBare = wildcard.endsWith(" *") && wildcard.indexOf("*") === wildcard.length - 1;
  return matchesWildcard(wildcard, text) || (alsoBare && text === wildcard.slice(0, -2));
}

/** The input fields that `Tool(field:value)` can't test, as they are what a tool's own patterns are for. */
export const MAIN_FIELDS: readonly string[] = ["command", "file_path", "notebook_path", "path", "url"];
