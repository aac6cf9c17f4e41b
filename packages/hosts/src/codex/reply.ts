import { eventNamed } from "../matching/subject.ts";
import type { EventRules, Outcome } from "../model/call.ts";
import type { Hook } from "../model/hook.ts";
import type { HookRun, RefusalRecipe, Reply, ReplyFault } from "../model/reply.ts";
import { isStopEvent, strictest } from "../replies/decide.ts";
import {
  allow,
  exitOverruled,
  ignoredSigns,
  inBackground,
  lostRefusal,
  ONLY_ENDS_TURN,
  refuse,
  WRONG_STREAM,
} from "../replies/faults.ts";
import { hookSpecificRefusal } from "../replies/recipes.ts";
import { parseJson } from "../replies/salvage.ts";
import { haltsInProtest, refusalSigns } from "../replies/signs.ts";
import { type Fields, isRecord, recordAt, textOf } from "../values.ts";
import { events } from "./events.ts";
import { invalidFields } from "./reply-schema.ts";

export function readReply(hook: Hook, run: HookRun): Reply {
  const rules = eventNamed(events, hook.event);
  if (!rules || run.timedOut || run.startError !== undefined) return allow();
  const reply = readRun(run, rules);
  return hook.background ? inBackground(reply, '"async": true') : reply;
}

function readRun({ exitCode, stdout, stderr }: HookRun, rules: EventRules): Reply {
  const judge = (reply: Fields) => judgeJson(reply, rules);
  const honoursExit = rules.refusal !== "ignored" && rules.role !== "session-start";
  if (exitCode === 2 && honoursExit && stderr.trim() !== "") return refuse("exit", stderr);

  const onStderr = lostRefusal(stderr, judge, WRONG_STREAM);
  if (exitCode !== 0) {
    const voided =
      exitCode === null ? [] : lostRefusal(stdout, judge, { code: "reply-voided-by-exit", args: { exitCode } });
    const vain = exitCode !== 2 ? [] : [honoursExit ? needsReason("stderr") : exitOverruled(2, "event")];
    return allow(...vain, ...voided, ...onStderr);
  }
  const json = parseJson(stdout.trim());
  const reply = isRecord(json) ? judge(json) : allow(...lostRefusal(stdout, judge));
  return reply.outcome === "allow" ? { ...reply, ...allow(...reply.faults, ...onStderr) } : reply;
}

function judgeJson(reply: Fields, rules: EventRules): Reply {
  const invalid = invalidFields(reply, rules);
  const verdict = decision(reply, rules);
  if (invalid.length === 0 && verdict.outcome !== "allow") return verdict;
  const halts = rules.refusal !== "ignored" && haltsInProtest(reply, isStopEvent(rules));
  if (!halts && refusalSigns(reply).length === 0) return invalid.length === 0 ? verdict : allow();
  if (invalid.length > 0) return allow(...invalid, ...verdict.faults);
  if (verdict.faults.length > 0) return verdict;
  return { ...verdict, faults: halts ? [ONLY_ENDS_TURN] : ignoredSigns(reply, []) };
}

function decision(reply: Fields, rules: EventRules): Reply {
  const specific = recordAt(reply, "hookSpecificOutput");
  if (rules.role === "permission") {
    const { behavior, message } = recordAt(specific, "decision");
    return behavior === "deny"
      ? refuse("json", message)
      : { ...allow(), ...(behavior === "allow" && { approves: true }) };
  }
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

function needsReason(where: string): ReplyFault {
  return { code: "reply-needs-reason", args: { where } };
}

export function decide(event: string, replies: readonly Reply[]): Outcome {
  const rules = eventNamed(events, event);
  const outcome = strictest(rules, replies);
  // A permission request that no hook settles goes on to the user.
  const isOpen = rules?.role === "permission" && outcome === "allow" && !replies.some((reply) => reply.approves);
  return isOpen ? "ask" : outcome;
}

export function refusal(event: string, reason: string): RefusalRecipe | undefined {
  const rules = eventNamed(events, event);
  if (rules?.role === "session-start") return { json: { continue: false, stopReason: reason } };
  return hookSpecificRefusal(rules, reason);
}
