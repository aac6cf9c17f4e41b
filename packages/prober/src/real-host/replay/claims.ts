import type { Call, Host, Outcome } from "@canarygate/hosts";
import type { Attempt, Scenario } from "@canarygate/launch";
import type { ProbedHook } from "../../model/report.ts";
import type { Replay } from "./model.ts";
import { roleOf } from "./script.ts";

/** What a verdict says that the host does with one scenario. */
export interface Claim extends Pick<Replay, "role" | "expected"> {
  scenario: Scenario;
}

/** Each replay starts the host anew, which takes seconds. */
const MAX_DEAD_RULES = 5;

export function claimsOf(hook: ProbedHook, host: Host): Claim[] {
  const ofProof = (["canary", "control"] as const).flatMap((role) => {
    const attempt = hook.proof[role];
    if (!attempt) return [];
    const expected = expectedOutcome(hook, role, attempt);
    const call = role === "canary" && expected === "allow" ? beforeItRuns(attempt.call, host) : attempt.call;
    return { role, expected, scenario: { label: attempt.label, before: attempt.before, call } };
  });
  const ofRules = hook.rules.flatMap(({ status, canary: scenario }): Claim | [] =>
    hook.status === "alive" && status === "dead" && scenario ? { role: "canary", expected: "allow", scenario } : [],
  );
  return [...ofProof, ...ofRules.slice(0, MAX_DEAD_RULES)];
}

/** The status decides where it can, since a reply may be a refusal that the host never asks for. */
function expectedOutcome({ status }: ProbedHook, role: Claim["role"], { outcome }: Attempt): Outcome {
  const refusal = outcome === "allow" ? "block" : outcome;
  if (status === "alive") return role === "canary" ? refusal : "allow";
  if (status === "observer") return outcome;
  if (role === "canary") return "allow";
  return status === "overfire" ? refusal : outcome;
}

/** A gate on a later event, or on one that the host doesn't have, is dead if its call gets as far as the barriers. */
function beforeItRuns(call: Call, host: Host): Call {
  const event = host.events.find(({ role }) => role === "before-tool")?.name;
  const role = roleOf(call, host);
  return event && call.tool && (role === "after-tool" || !role) ? { event, tool: call.tool, input: call.input } : call;
}
