import { resolve } from "node:path";
import type { Call, PermissionDecision, PermissionRule, Session } from "@canarygate/host-kit";
import { absolutePath, lookUp, textOf } from "@canarygate/host-kit";
import {
  commandTest,
  filesUsed,
  MAIN_FIELDS,
  type RuleTerms,
  readCommandLine,
  ruleForPath,
  takesDomain,
} from "@canarygate/permissions";
import { matchesWildcard } from "@canarygate/shell";
import { aliases, MCP_TOOL } from "./tools.ts";

/** A deny rule beats an ask rule, whichever files they stand in. Allow rules beat neither, so they play no part. */
export function permission(
  all: readonly PermissionRule[],
  call: Call,
  session: Session,
  realPath: (path: string) => string = (path) => path,
): PermissionDecision | undefined {
  const outcomes = { PreToolUse: ["block", "ask"], PermissionRequest: ["block"] } as const;
  for (const outcome of (call.tool !== undefined && lookUp<readonly ("block" | "ask")[]>(outcomes, call.event)) || []) {
    const rules = all.filter((rule) => rule.outcome === outcome);
    const found = rules.length > 0 ? decideBy(rules, call, session, realPath) : undefined;
    if (found) return { outcome, rule: found.rule, ...(found.early && outcome === "block" && { beforeHooks: true }) };
  }
  return undefined;
}

function decideBy(rules: readonly PermissionRule[], call: Call, session: Session, realPath: (path: string) => string) {
  const { tool = "", input = {} } = call;
  const termsOf = (rule: PermissionRule) => rule.terms as RuleTerms;
  const names = [tool, ...(lookUp(aliases, tool) ?? []), ...(tool === "Monitor" ? ["Bash"] : [])];
  const denies = rules[0]?.outcome === "block";
  const writes = ["Write", "Edit", "NotebookEdit"].includes(tool);
  // A file that may not be read may not be written either.
  const wholeNames = writes && denies ? [...names, "Read"] : names;
  const whole = rules.find((rule) => termsOf(rule).pattern === undefined && takesTool(termsOf(rule).tool, wholeNames));
  if (whole) return { rule: whole, early: true };

  const withPattern = (...tools: string[]) =>
    rules.filter((rule) => termsOf(rule).pattern && tools.includes(termsOf(rule).tool));
  const forPath = (kind: string, path: string) =>
    ruleForPath(withPattern(kind), path, session) ?? ruleForPath(withPattern(kind), realPath(path), session);
  const path = pathIn(call, session);
  const kinds = writes ? ["Edit", ...(denies ? ["Read"] : [])] : ["Read"];
  const byPath = path === undefined ? undefined : kinds.map((kind) => forPath(kind, path)).find(Boolean);
  if (byPath) return { rule: byPath, early: ["Read", "Write", "Edit"].includes(tool) };

  const command = names.includes("Bash") || tool === "PowerShell" ? textOf(input.command) : undefined;
  const line = command === undefined ? undefined : readCommandLine(command, { HOME: session.home, PWD: session.cwd });
  const takesCommand = line && commandTest(line);
  const rule =
    withPattern(...names).find((one) => {
      const { pattern = "" } = termsOf(one);
      return takesCommand?.(pattern) || takesInput(pattern, call);
    }) ??
    (line && denies ? filesUsed(line, session.cwd, session.home) : [])
      .map((use) => forPath(use.tool, use.path))
      .find(Boolean);
  return rule && { rule, early: false };
}

/** A rule's tool may have wildcards, or name a whole MCP server. */
function takesTool(written: string, names: readonly string[]): boolean {
  return names.some((name) => matchesWildcard(written, name) || written === `mcp__${MCP_TOOL.exec(name)?.[1]}`);
}

function pathIn({ tool, input = {} }: Call, { cwd, home }: Session): string | undefined {
  const absolute = (path = "") => absolutePath(path, cwd, home);
  if (tool === "Grep") return absolute(textOf(input.path));
  if (tool === "Glob")
    return resolve(absolute(textOf(input.path)), textOf(input.pattern)?.replace(/[^/]*[*?[{].*/, "") ?? "");
  const path = textOf(input.file_path ?? input.notebook_path);
  return path !== undefined && !MCP_TOOL.test(tool ?? "") ? absolute(path) : undefined;
}

function takesInput(pattern: string, { tool, input = {} }: Call): boolean {
  const [, field = "", value = ""] = /^(\w+):(.*)$/s.exec(pattern) ?? [];
  if (tool === "WebFetch") return field === "domain" && takesDomain(value, textOf(input.url) ?? "");
  if (tool === "Agent" && pattern === input.subagent_type) return true;
  if (tool === "Skill" && pattern.replace(/^\/|[ :]\*$/g, "") === textOf(input.skill)?.replace(/^\//, "")) return true;
  const given = MAIN_FIELDS.includes(field) ? undefined : lookUp(input, field);
  return given !== undefined && typeof given !== "object" && matchesWildcard(value, String(given));
}
