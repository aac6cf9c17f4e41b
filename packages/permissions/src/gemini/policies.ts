import { testBounded } from "@canarygate/files";
import { outline, programName } from "@canarygate/shell";

export type PolicyTerms = {
  /** A tool's name, `*`, `mcp_*` or `mcp_SERVER_*`. Empty for a rule that only opens a folder. */
  tool: string;
  /** The tier before the point, and the rule's own priority in thousandths. */
  priority: number;
  commandPrefix?: string;
  commandRegex?: string;
  argsPattern?: string;
  /** A further folder that the file tools may use. */
  folder?: string;
};

const MAX_SHELL_DEPTH = 4;

export function policyTakesTool({ tool }: PolicyTerms, names: readonly string[]): boolean {
  const start = /^(?:|mcp_|mcp_[^_]+_)\*$/.test(tool) ? tool.slice(0, -1) : undefined;
  return names.some((name) => (start === undefined ? name === tool : name.startsWith(start)));
}

/** Patterns are matched against the arguments as JSON, and not against the command itself. */
export function policyTakesArgs({ commandPrefix, commandRegex, argsPattern }: PolicyTerms, args: string): boolean {
  if (commandPrefix) {
    const rest = args.split(`\0"command":${JSON.stringify(commandPrefix).slice(0, -1)}`)[1];
    return rest !== undefined && /^(?:[\s"]|\\")/.test(rest);
  }
  const written = commandRegex || argsPattern;
  if (!written) return true;
  const regex = compilePolicyRegex(written, commandRegex ? '\\x00"command":"' : "");
  return regex !== undefined && testBounded(regex, args) === true;
}

/** Undefined for a pattern that the host drops: one that RE2 can't read, or with a repeat inside a repeat. */
export function compilePolicyRegex(written: string, lead = ""): RegExp | undefined {
  if (/\(\?<?[=!]|\\[1-9]|\([^)]*[*+?{].*\)[*+?{]/.test(written)) return undefined;
  const flags = /^\(\?([is]+)\)/.exec(written)?.[1] ?? "";
  try {
    return new RegExp(`${lead}(?:${written.replace(/^\(\?[is]+\)/, "").replaceAll("(?P<", "(?<")})`, flags);
  } catch {
    return undefined;
  }
}

/** JSON with sorted keys, and a NUL on either side of each top-level pair. */
export function serialiseArgs(value: unknown, isTop: boolean = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => serialiseArgs(item)).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const edge = isTop ? "\0" : "";
  const pair = (key: string) =>
    `${edge}${JSON.stringify(key)}:${serialiseArgs((value as Record<string, unknown>)[key])}${edge}`;
  return `{${Object.keys(value).sort().map(pair).join(",")}}`;
}

/** Each simple command, also from inside `sh -c` and `eval`. */
export function shellParts(source: string, depth = 0): string[] {
  return outline(source).commands.flatMap(({ text, words: [program = "", ...args] }) => {
    const isShell = /^(?:ba|z|da)?sh$/.test(programName(program));
    const inner = program === "eval" ? args.join(" ") : isShell && /^-\w*c$/.test(args[0] ?? "") ? args[1] : undefined;
    const bare = text.replace(/\s*\d*[<>].*/s, "");
    return [bare, ...(inner && depth < MAX_SHELL_DEPTH ? shellParts(inner, depth + 1) : [])];
  });
}

export const SHELL_TOOL = "run_shell_command";
