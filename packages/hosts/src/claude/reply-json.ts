import type { EventRules, Reply, ReplyFault } from "@canarygate/host-kit";
import {
  allow,
  type Fields,
  HALT_IGNORED,
  haltsInProtest,
  ignoredSigns,
  isRecord,
  isStopEvent,
  ONLY_ENDS_TURN,
  onlyAsks,
  permissionReply,
  recordAt,
  refusalSigns,
  refuse,
  rejected,
} from "@canarygate/host-kit";
import { invalidFields, takesPermissionDecision } from "./reply-schema.ts";

/** Besides the prompt, `continue: false` stops only these. */
const HALT_BLOCKS = ["UserPromptExpansion", "PostToolBatch"];
/** These go ahead as if it weren't there. On a task's events it may be meant to stop a teammate, and so is no fault. */
const HALT_IS_IGNORED = ["PreCompact", "PreModelSwitch"];

/** What Claude Code makes of a whole JSON object on stdout. */
export function judgeJson(reply: Fields, rules: EventRules): Reply {
  const invalid = invalidFields(reply, rules.name);
  const specific = recordAt(reply, "hookSpecificOutput");
  const isForThisEvent = specific.hookEventName === rules.name;
  const verdict = invalid.length > 0 ? allow() : decision(reply, isForThisEvent ? specific : {}, rules);
  if (verdict.outcome !== "allow" || (rules.role === "permission" && onlyAsks(reply))) return verdict;

  if (reply.continue === false && invalid.length === 0 && HALT_IS_IGNORED.includes(rules.name))
    return { ...verdict, faults: [HALT_IGNORED] };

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
  const haltBlocks = rules.role === "prompt" || HALT_BLOCKS.includes(rules.name);
  return haltBlocks && reply.continue === false ? refuse("json", reply.stopReason) : undefined;
}
