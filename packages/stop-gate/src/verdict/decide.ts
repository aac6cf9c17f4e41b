import type { StopFacts, StopPolicy, StopVerdict } from "@canarygate/ledger";
import { type GateState, standingFailures } from "./state.ts";

export const defaultPolicy: StopPolicy = { strict: false, maxRefusals: 5 };

/** At or below this probability of "the message claims completion", the judge is sure that it doesn't. */
const SURELY_NOT = 0.1;

/** Whether the agent may stop. A judgment can only turn a refusal into an allowance. */
export function decide(state: GateState, facts: StopFacts): StopVerdict {
  const { tree, changed, coverage, findings = 0, policy, claim } = facts;
  const isFailing = changed > 0 && standingFailures(state, facts.removed).length > 0;
  const isChecked = coverage ? coverage.unchecked === 0 : state.passes.some((pass) => pass.tree === tree);
  if (findings === 0 && changed === 0) return { allow: true, reason: "unchanged" };
  if (findings === 0 && !isFailing && isChecked) {
    return { allow: true, reason: coverage?.checkable === 0 ? "no-check" : "verified" };
  }
  if (state.refusedOn === tree && !policy.strict) return { allow: true, reason: "escape-hatch" };
  if (state.refusals >= policy.maxRefusals) return { allow: true, reason: "refusal-limit" };
  if (claim && claim.probability <= SURELY_NOT) return { allow: true, reason: "no-claim" };
  return { allow: false, reason: findings > 0 ? "findings" : isFailing ? "failing" : "unchecked" };
}
