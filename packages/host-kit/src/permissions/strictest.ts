import type { PermissionDecision, PermissionRule } from "../model/permission.ts";

/** The decision of the rules that match a call, where a refusal beats a question. */
export function strictestRule(matching: readonly PermissionRule[]): PermissionDecision | undefined {
  for (const outcome of ["block", "ask"] as const) {
    const rule = matching.find((one) => one.outcome === outcome);
    if (rule) return { outcome, rule };
  }
  return undefined;
}
