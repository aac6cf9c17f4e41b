import type { EventRules } from "../model/call.ts";
import type { RefusalRecipe } from "../model/reply.ts";

/** The refusals that Claude Code defined and Codex adopted. */
export function hookSpecificRefusal(rules: EventRules, reason: string): RefusalRecipe {
  const hookEventName = rules.name;
  if (rules.role === "permission") {
    return {
      exitCode: 2,
      json: { hookSpecificOutput: { hookEventName, decision: { behavior: "deny", message: reason } } },
    };
  }
  if (rules.role !== "before-tool") return { exitCode: 2, json: { decision: "block", reason } };
  const hookSpecificOutput = { hookEventName, permissionDecision: "deny", permissionDecisionReason: reason };
  return { exitCode: 2, json: { hookSpecificOutput } };
}
