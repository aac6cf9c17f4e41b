import type { StopFacts, StopPolicy, StopVerdict } from "@canarygate/ledger";
import type { GateState } from "./state.ts";

export const defaultPolicy: StopPolicy = { strict: false, maxRefusals: 5 };

/** At or below this probability of "the message claims completion", the judge is sure that it doesn't. */
const SURELY_NOT = 0.1;

/** Whether the agent may stop. A judgment can only turn a refusal into an allowance. */
export function decide(state: GateState, { tree, changed, policy, claim }: StopFacts): StopVerdict {
  const isFailing = Object.keys(state.failing).length > 0;
  if (changed === 0) return { allow: true, reason: "unchanged" };
  if (!isFailing && state.passes.some((pass) => pass.tree === tree)) return { allow: true, reason: "verified" };
  if (state.refusedOn === tree && !policy.strict) return { allow: true, reason: "escape-hatch" };
  if (state.refusals >= policy.maxRefusals) return { allow: true, reason: "refusal-limit" };
  if (claim && claim.probability <= SURELY_NOT) return { allow: true, reason: "no-claim" };
  return { allow: false, reason: isFailing ? "failing" : "unchecked" };
}
