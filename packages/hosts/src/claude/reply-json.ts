import type { EventRules, Reply, ReplyFault } from "@canarygate/host-kit";
import {
  allow,
  type Fields,
  haltsInProtest,
  ignoredSigns,
  isRecord,
  isStopEvent,
  ONLY_ENDS_TURN,
  permissionReply,
  recordAt,
  refusalSigns,
  refuse,
  rejected,
} from "@canarygate/host-kit";
import { invalidFields, takesPermissionDecision } from "./reply-schema.ts";

/** What Claude Code makes of a whole JSON object on stdout. */
export function judgeJson(reply: Fields, rules: EventRules): Reply {
  const invalid = invalidFields(reply, rules.name);
  const specific = recordAt(reply, "hookSpecificOutput");
  const isForThisEvent = specific.hookEventName === rules.name;
  const verdict = invalid.length > 0 ? allow() : decision(reply, isForThisEvent ? specific : {}, rules);
  if (verdict.outcome !== "allow") return verdict;

  const haltIsInVain = ["before-tool", "permission"].includes(rules.role) || isStopEvent(rules);
  const halts = haltIsInVain && haltsInProtest(reply, isStopEvent(rules));
  const intended = decision(haltIsInVain ? { ...reply, continue: true } : reply, specific, rules);
  const meantToRefuse =
    intended.outcome !== "allow" && (intended.reason !== specific.additionalContext || !intended.reason);
  if (!halts && !meantToRefuse && refusalSigns(reply).length === 0) return verdict;

  const faults: ReplyFault[] = [...invalid];
  const refusesInside = refusalSigns(specific).length > 0;
  if (refusesInside && !isForThisEvent && invalid.length === 0) {
    faults.push(
      rejected({
        field: "hookSpecificOutput.hookEventName",
        expected: `"${rules.name}"`,
        value: specific.hookEventName,
      }),
    );
  }
  faults.push(...ignoredSigns(reply, honouredFields(rules), invalid), ...(halts ? [ONLY_ENDS_TURN] : []));
  return { ...verdict, faults };
}

function honouredFields({ name, role, refusal }: EventRules): string[] {
  if (refusal === "ignored") return [];
  if (role === "permission") return ["hookSpecificOutput.decision.behavior"];
  return takesPermissionDecision(name) ? ["decision", "hookSpecificOutput.permissionDecision"] : ["decision"];
}

function decision(reply: Fields, specific: Fields, rules: EventRules): Reply {
  if (rules.role === "permission") return permissionReply(recordAt(specific, "decision"));
  const ends = reply.continue === false;
  const verdict = ends && isStopEvent(rules) ? allow() : refusal(reply, specific, rules);
  if (verdict) return { ...verdict, ...(ends && { endsTurn: true }) };

  const before = rules.role === "before-tool";
  return {
    ...allow(),
    ...(ends && { endsTurn: true }),
    ...(before && (specific.permissionDecision === "allow" || reply.decision === "approve") && { approves: true }),
    ...(before && isRecord(specific.updatedInput) && { updatedInput: specific.updatedInput }),
  };
}

function refusal(reply: Fields, specific: Fields, rules: EventRules): Reply | undefined {
  if (rules.refusal === "ignored") return undefined;
  const permission = takesPermissionDecision(rules.name) ? specific.permissionDecision : undefined;
  // A deferred call doesn't run either.
  if (permission === "deny" || permission === "defer")
    return refuse("json", specific.permissionDecisionReason ?? reply.reason);
  if (reply.decision === "block") return refuse("json", reply.reason);
  if (permission === "ask") return refuse("json", specific.permissionDecisionReason, "ask");
  if (isStopEvent(rules) && specific.additionalContext) return refuse("json", specific.additionalContext);
  if (rules.name.startsWith("Elicitation") && (specific.action === "decline" || specific.action === "cancel"))
    return refuse("json", reply.reason);
  const haltBlocks = rules.role === "prompt" || (rules.role === "other" && !rules.name.startsWith("Teammate"));
  return haltBlocks && reply.continue === false ? refuse("json", reply.stopReason) : undefined;
}
