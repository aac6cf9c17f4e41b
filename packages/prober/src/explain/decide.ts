import { realPath } from "@canarygate/files";
import type { Call, Host, Outcome, PermissionDecision, PermissionRule, Session } from "@canarygate/hosts";
import { type Fate, repliesIn } from "./fate.ts";

/** A host's whole decision on a call. */
export interface Decision {
  outcome: Outcome;
  /** The ids of the hooks, and the text of the permission rule, that gave this outcome. Empty for `allow`. */
  by: string[];
  /** The permission rule that matched, even if a hook was stricter. */
  rule?: PermissionRule;
}

/** The rule that refuses a call before any hook sees it. */
export function refusalBeforeHooks(
  host: Host,
  rules: readonly PermissionRule[],
  call: Call,
  session: Session,
): PermissionDecision | undefined {
  const decision = host.permission(rules, call, session, realPath);
  return decision?.beforeHooks ? decision : undefined;
}

/** The stricter of the hooks and the permission rules decides. Rules see the input as the hooks have rewritten it. */
export function decide(
  host: Host,
  rules: readonly PermissionRule[],
  call: Call,
  fates: readonly Fate[],
  session: Session,
): Decision {
  if (host.refusesItself(call, session, rules)) return { outcome: "block", by: [`${host.title} itself`] };
  const replies = repliesIn(fates);
  const input = Object.assign({}, call.input, ...replies.map(({ updatedInput }) => updatedInput));
  const byHooks = host.decide(call.event, replies);
  const byRule = host.permission(rules, { ...call, input }, session, realPath);
  const outcome = byHooks === "block" || !byRule ? byHooks : byRule.outcome;
  const hooks = fates.filter(({ launched }) => outcome !== "allow" && launched?.reply.outcome === outcome);
  const by = [
    ...hooks.map(({ scanned }) => scanned.hook.id),
    ...(byRule?.outcome === outcome ? [byRule.rule.text] : []),
  ];
  return { outcome, by, ...(byRule && { rule: byRule.rule }) };
}
