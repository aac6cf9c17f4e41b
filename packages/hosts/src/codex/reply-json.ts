import type { EventRules, Reply } from "@canarygate/host-kit";
import {
  allow,
  type Fields,
  haltsInProtest,
  ignoredSigns,
  isRecord,
  isStopEvent,
  needsReason,
  ONLY_ENDS_TURN,
  onlyAsks,
  permissionReply,
  recordAt,
  refusalSigns,
  refuse,
  textOf,
} from "@canarygate/host-kit";
import { invalidFields } from "./reply-schema.ts";

/** What Codex makes of a whole JSON object on stdout. */
export function judgeJson(reply: Fields, rules: EventRules): Reply {
  const invalid = invalidFields(reply, rules);
  const verdict = decision(reply, rules);
  if (invalid.length === 0 && verdict.outcome !== "allow") return verdict;
  const halts = rules.refusal !== "ignored" && haltsInProtest(reply, isStopEvent(rules));
  if (!halts && (rules.role === "permission" ? onlyAsks(reply) : refusalSigns(reply).length === 0))
    return invalid.length === 0 ? verdict : allow();
  if (invalid.length > 0) return allow(...invalid, ...verdict.faults);
  if (verdict.faults.length > 0) return verdict;
  return { ...verdict, faults: halts ? [ONLY_ENDS_TURN] : ignoredSigns(reply, []) };
}

function decision(reply: Fields, rules: EventRules): Reply {
  const specific = recordAt(reply, "hookSpecificOutput");
  if (rules.role === "permission") return permissionReply(recordAt(specific, "decision"));
  if (reply.continue === false && rules.role !== "before-tool") {
    const blocks = rules.refusal !== "ignored" && !isStopEvent(rules);
    return { ...(blocks ? refuse("json", reply.stopReason ?? reply.reason) : allow()), endsTurn: true };
  }
  if (rules.role === "before-tool" && specific.permissionDecision === "deny") {
    return withReason(specific.permissionDecisionReason, "hookSpecificOutput.permissionDecisionReason");
  }
  if (specific.permissionDecision === "allow") {
    return { ...allow(), ...(isRecord(specific.updatedInput) && { updatedInput: specific.updatedInput }) };
  }
  return reply.decision === "block" ? withReason(reply.reason, "reason") : allow();
}

function withReason(reason: unknown, where: string): Reply {
  return textOf(reason)?.trim() ? refuse("json", reason) : allow(needsReason(where));
}
