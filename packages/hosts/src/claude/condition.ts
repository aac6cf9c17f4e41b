import type { Call, Condition, Hook, Session } from "@canarygate/host-kit";
import { lookUp, textOf } from "@canarygate/host-kit";
import { matchesWildcard } from "@canarygate/shell";
import { commandMatches, pathMatches } from "./patterns.ts";
import { toolInput } from "./payload.ts";
import { aliases, MCP_TOOL } from "./tools.ts";

const SHELLS = ["Bash", "Monitor", "PowerShell"];
const FILE_TOOLS = ["Read", "Write", "Edit", "NotebookEdit"];
const WITHOUT_PATTERNS = ["WebFetch", "WebSearch", "Agent", "Task", "Skill"];

/** Reads `if`, which holds one permission rule. */
export function readCondition(condition: string): Condition {
  const [, tool, written] = condition.match(/^([\w*-]+)(?:\((.*)\))?$/s) ?? [];
  const joinsRules = /\)\s{0,4}(\|\|?|,|&&|or\b|OR\b)?\s{0,4}[A-Z]\w*(\(|$)|^[A-Z]\w*\s{0,4}[|,]\s{0,4}[A-Z]/.test(
    condition,
  );
  if (joinsRules) return { fault: "several-rules" };
  if (tool === undefined) return { fault: "not-a-rule" };
  if (tool.includes("*")) return { fault: "tool-wildcard" };
  if (!written || written === "*") return { tool };

  const pattern = written.replace(/\\([()])/g, "$1");
  if (WITHOUT_PATTERNS.includes(tool) || MCP_TOOL.test(tool)) return { tool, pattern, fault: "tool-takes-no-pattern" };
  if (FILE_TOOLS.includes(tool) && /\{[^{}]*,[^{},]*\}/.test(pattern)) return { tool, pattern, fault: "braces" };
  if (FILE_TOOLS.includes(tool) && pattern.includes("|")) return { tool, pattern, fault: "alternatives" };
  if (SHELLS.includes(tool) && /\||&&|; /.test(pattern)) return { tool, pattern, fault: "spans-commands" };
  return { tool, pattern };
}

export function meetsCondition({ condition }: Hook, call: Call, session: Session): boolean {
  if (condition === undefined) return true;
  const { tool, pattern, fault } = readCondition(condition);
  if (tool === undefined || call.tool === undefined || (fault && fault !== "spans-commands")) return false;
  if (tool !== call.tool && !lookUp(aliases, call.tool)?.includes(tool)) return false;
  if (pattern === undefined) return true;

  const input = toolInput(call, session);
  if (SHELLS.includes(tool)) return commandMatches(pattern, textOf(input.command) ?? "");
  if (FILE_TOOLS.includes(tool))
    return pathMatches(pattern, textOf(input.file_path ?? input.notebook_path) ?? "", session);
  return matchesWildcard(pattern, textOf(input.pattern) ?? "");
}
