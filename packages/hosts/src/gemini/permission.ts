import { testBounded } from "@canarygate/files";
import { outline, programName } from "@canarygate/shell";
import type { Call } from "../model/call.ts";
import type { PermissionDecision, PermissionRule } from "../model/permission.ts";
import { type Fields, isRecord, textOf } from "../values.ts";

export type PolicyTerms = {
  /** A tool's name, `*`, `mcp_*` or `mcp_SERVER_*`. Empty for a rule that applies only in another mode or agent. */
  tool: string;
  /** The tier before the point, and the rule's own priority in thousandths. */
  priority: number;
  commandPrefix?: string;
  commandRegex?: string;
  argsPattern?: string;
};

export const SHELL_TOOL = "run_shell_command";
const MAX_SHELL_DEPTH = 4;

/** The matching rule of highest priority decides. A command line is judged whole and part by part, and a refusal wins. */
export function permission(
  all: readonly PermissionRule[],
  { event, tool, input = {} }: Call,
): PermissionDecision | undefined {
  const priorityOf = (rule: PermissionRule) => (rule.terms as PolicyTerms).priority;
  const rules = all
    .filter(({ host, loaded }) => host === "gemini" && loaded)
    .sort((a, b) => priorityOf(b) - priorityOf(a));
  if (event !== "BeforeTool" || tool === undefined || rules.length === 0) return undefined;
  const names = [
    tool,
    ...(tool === "grep_search" ? ["search_file_content"] : []),
    ...(tool === "invoke_agent" ? [String(input.agent_name)] : []),
  ];
  const source = tool === SHELL_TOOL ? textOf(input.command) : undefined;
  const inputs = [input, ...(source === undefined ? [] : partsOf(source).map((command) => ({ command })))];
  const deciding = inputs.map((one) => {
    const args = serialise(one, true);
    return rules.find(({ terms }) => takesTool(terms as PolicyTerms, names) && takesArgs(terms as PolicyTerms, args));
  });
  for (const outcome of ["block", "ask"] as const) {
    const rule = deciding.find((one) => one?.outcome === outcome);
    if (rule) return { outcome, rule };
  }
  return undefined;
}

function takesTool({ tool }: PolicyTerms, names: readonly string[]): boolean {
  const start = /^(?:|mcp_|mcp_[^_]+_)\*$/.test(tool) ? tool.slice(0, -1) : undefined;
  return names.some((name) => (start === undefined ? name === tool : name.startsWith(start)));
}

/** Patterns are matched against the arguments as JSON, and not against the command itself. */
function takesArgs({ commandPrefix, commandRegex, argsPattern }: PolicyTerms, args: string): boolean {
  if (commandPrefix) {
    const rest = args.split(`\0"command":${JSON.stringify(commandPrefix).slice(0, -1)}`)[1];
    return rest !== undefined && /^(?:[\s"]|\\")/.test(rest);
  }
  const written = commandRegex || argsPattern;
  if (!written) return true;
  const regex = compile(written, commandRegex ? '\\x00"command":"' : "");
  return regex !== undefined && testBounded(regex, args) === true;
}

/** Undefined for a pattern that the host drops: one that RE2 can't read, or with a repeat inside a repeat. */
export function compile(written: string, lead = ""): RegExp | undefined {
  if (/\(\?<?[=!]|\\[1-9]|\([^)]*[*+?{].*\)[*+?{]/.test(written)) return undefined;
  const flags = /^\(\?([is]+)\)/.exec(written)?.[1] ?? "";
  try {
    return new RegExp(`${lead}(?:${written.replace(/^\(\?[is]+\)/, "").replaceAll("(?P<", "(?<")})`, flags);
  } catch {
    return undefined;
  }
}

/** JSON with sorted keys, and a NUL on either side of each top-level pair. */
function serialise(value: unknown, isTop = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => serialise(item)).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? "null";
  const edge = isTop ? "\0" : "";
  const pair = (key: string) => `${edge}${JSON.stringify(key)}:${serialise((value as Fields)[key])}${edge}`;
  return `{${Object.keys(value).sort().map(pair).join(",")}}`;
}

/** Each simple command, also from inside `sh -c` and `eval`. */
function partsOf(source: string, depth = 0): string[] {
  return outline(source).commands.flatMap(({ text, words: [program = "", ...args] }) => {
    const isShell = /^(?:ba|z|da)?sh$/.test(programName(program));
    const inner = program === "eval" ? args.join(" ") : isShell && /^-\w*c$/.test(args[0] ?? "") ? args[1] : undefined;
    const bare = text.replace(/\s*\d*[<>].*/s, "");
    return [bare, ...(inner && depth < MAX_SHELL_DEPTH ? partsOf(inner, depth + 1) : [])];
  });
}
