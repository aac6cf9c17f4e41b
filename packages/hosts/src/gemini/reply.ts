import { parseJson } from "@canarygate/files";
import type { EventRules, Hook, HookRun, Outcome, RefusalRecipe, Reply } from "@canarygate/host-kit";
import {
  allow,
  eventNamed,
  exitOverruled,
  type Fields,
  HALT_IGNORED,
  haltsInProtest,
  ignoredSigns,
  isRecord,
  isStopEvent,
  lostRefusal,
  needsReason,
  ONLY_ENDS_TURN,
  recordAt,
  refuse,
  strictest,
  WRONG_STREAM,
} from "@canarygate/host-kit";
import { events } from "./events.ts";

export function readReply(hook: Hook, run: HookRun): Reply {
  const rules = eventNamed(events, hook.event);
  if (!rules || run.timedOut || run.startError !== undefined) return allow();
  const judge = (reply: Fields) => judgeJson(reply, rules);
  const exitCode = run.exitCode ?? 0;
  const text = run.stdout.trim() || run.stderr.trim();
  const once = parseJson(text);
  const json = typeof once === "string" ? parseJson(once) : once;
  if (text !== "" && json === undefined && exitCode > 1 && rules.refusal !== "ignored") return refuse("exit", text);

  const reply = isRecord(json) ? judge(json) : allow(...lostRefusal(text, judge));
  if (reply.outcome !== "allow") return reply;
  const faults = [...reply.faults, ...(run.stdout.trim() ? lostRefusal(run.stderr, judge, WRONG_STREAM) : [])];
  if (exitCode === 2 && rules.refusal === "ignored") faults.push(exitOverruled(2, "event"));
  else if (exitCode === 2) faults.push(text ? exitOverruled(2, "json") : needsReason("stderr"));
  // Only a hook that succeeded passes its rewrite on to the next.
  const { tool_input } = recordAt(json, "hookSpecificOutput");
  const rewrites = exitCode === 0 && rules.role === "before-tool" && isRecord(tool_input);
  return { ...reply, ...allow(...faults), ...(rewrites && { updatedInput: tool_input }) };
}

function judgeJson(reply: Fields, rules: EventRules): Reply {
  if (rules.refusal === "ignored") {
    return allow(...ignoredSigns(reply, []), ...(reply.continue === false ? [HALT_IGNORED] : []));
  }
  if (reply.continue === false) {
    if (!isStopEvent(rules)) return { ...refuse("json", reply.stopReason ?? reply.reason), endsTurn: true };
    return { ...allow(...(haltsInProtest(reply, true) ? [ONLY_ENDS_TURN] : [])), endsTurn: true };
  }
  if (reply.decision === "deny" || reply.decision === "block") return refuse("json", reply.reason);
  if (reply.decision === "ask" && rules.role === "before-tool") return refuse("json", reply.reason, "ask");
  const approves = reply.decision === "allow" || reply.decision === "approve";
  return { ...allow(...ignoredSigns(reply, [])), ...(approves && { approves }) };
}

export function decide(event: string, replies: readonly Reply[]): Outcome {
  const rules = eventNamed(events, event);
  if (!event.endsWith("Model") || replies.some((reply) => reply.endsTurn)) return strictest(rules, replies);
  // On the model's events a later decision replaces an earlier one.
  return replies.findLast((reply) => reply.outcome === "block" || reply.approves)?.outcome ?? "allow";
}

export function refusal(_: EventRules, reason: string): RefusalRecipe {
  return { exitCode: 2, json: { decision: "deny", reason } };
}
