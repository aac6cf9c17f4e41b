import { parseJson } from "@canarygate/files";
import type { EventRules, Hook, HookRun, Outcome, RefusalRecipe, Reply } from "@canarygate/host-kit";
import {
  allow,
  eventNamed,
  exitOverruled,
  type Fields,
  HALT_IGNORED,
  haltsInProtest,
  hookSpecificRefusal,
  ignoredSigns,
  isRecord,
  isStopEvent,
  judgeOutput,
  lostRefusal,
  needsReason,
  permissionReply,
  recordAt,
  refuse,
  textOf,
  WRONG_STREAM,
} from "@canarygate/host-kit";
import { events, firedAs, isCapitalised, ownName } from "./events.ts";
import { tools } from "./tools.ts";

/** A rewrite replaces the whole input, so it also takes away the fields that it doesn't have. */
const NO_FIELDS = Object.fromEntries(tools.flatMap(({ fields = [] }) => fields.map((field) => [field, undefined])));

const guardsCalls = ({ role }: EventRules) => role === "before-tool" || role === "permission";

export function readReply(hook: Hook, run: HookRun): Reply {
  const rules = eventNamed(events, firedAs(hook));
  if (!rules || run.timedOut) return allow();
  const { exitCode, stderr } = run;
  const judge = (reply: Fields) => judgeJson(reply, rules);
  const stdout = withoutProgress(run.stdout);
  const reply = judgeOutput(stdout, judge);

  // Before a call, a hook that fails in any way refuses it.
  if (exitCode !== 0 && guardsCalls(rules)) {
    return reply.outcome === "block" ? reply : refuse(exitCode === 2 ? "exit" : "failure", run.startError ?? stderr);
  }
  if (rules.role === "permission" && stdout.trim() !== "" && parseJson(stdout) === undefined)
    return refuse("failure", "Its output is not JSON.");
  if (exitCode === 2 && ownName(rules.name) === "postToolUseFailure") return refuse("exit", stdout);
  if (exitCode === null) return allow();
  const onStderr = lostRefusal(stderr, judge, WRONG_STREAM);
  if (exitCode !== 0 && exitCode !== 2) {
    return allow(...lostRefusal(stdout, judge, { code: "reply-voided-by-exit", args: { exitCode } }), ...onStderr);
  }
  if (reply.outcome !== "allow") return reply;
  return { ...reply, ...allow(...(exitCode === 2 ? [exitOverruled(2, "event")] : []), ...reply.faults, ...onStderr) };
}

/** A line that reports progress is shown to the user, and is no part of the reply. */
function withoutProgress(stdout: string): string {
  return stdout.replace(/^.*"progress".*$/gm, (line) => {
    const { type, message } = recordAt(parseJson(line.trim()));
    return type === "progress" && typeof message === "string" ? "" : line;
  });
}

function judgeJson(reply: Fields, rules: EventRules): Reply {
  const verdict = decision(reply, rules);
  if (verdict.outcome !== "allow" || verdict.faults.length > 0) return verdict;
  const halts = haltsInProtest(reply, isStopEvent(rules));
  return { ...verdict, faults: [...ignoredSigns(reply, []), ...(halts ? [HALT_IGNORED] : [])] };
}

function decision(reply: Fields, rules: EventRules): Reply {
  if (rules.refusal === "ignored" || ownName(rules.name) === "postToolUseFailure") return allow();
  if (rules.role === "before-tool") return callDecision(reply, rules);
  if (rules.role === "permission") return permissionReply(reply);
  if (rules.role === "prompt" && reply.handled === true && textOf(reply.responseContent)) {
    return refuse("json", reply.responseContent);
  }
  const { resultType, textResultForLlm } = recordAt(reply, "modifiedResult");
  if (rules.role === "after-tool" && resultType === "failure") return refuse("json", textResultForLlm);
  if (reply.decision !== "block") return { ...allow(), ...(reply.decision !== undefined && { approves: true }) };
  return textOf(reply.reason) ? refuse("json", reply.reason) : allow(needsReason("reason"));
}

/** Claude Code's wrapper counts only under the capitalised name, where it outranks the fields beside it. */
function callDecision(reply: Fields, { name }: EventRules): Reply {
  const specific = isCapitalised(name) ? recordAt(reply, "hookSpecificOutput") : {};
  const permissionDecision = specific.permissionDecision ?? reply.permissionDecision;
  const reason = specific.permissionDecisionReason ?? reply.permissionDecisionReason;
  if (permissionDecision === "deny") return refuse("json", reason);
  if (permissionDecision === "ask") return refuse("json", reason, "ask");
  const written = specific.updatedInput ?? reply.modifiedArgs;
  const updatedInput = typeof written === "string" ? parseJson(written) : written;
  return {
    ...allow(),
    ...(permissionDecision === "allow" && { approves: true }),
    ...(isRecord(updatedInput) && { updatedInput: { ...NO_FIELDS, ...updatedInput } }),
  };
}

/** The hooks run in order. The first objection to a call stands, and so does a failure. Elsewhere a later decision replaces an earlier one. */
export function decide(event: string, replies: readonly Reply[]): Outcome {
  const role = eventNamed(events, event)?.role;
  if (role === "before-tool" || role === "after-tool") {
    return replies.find(({ outcome }) => outcome !== "allow")?.outcome ?? "allow";
  }
  if (replies.some(({ via }) => via === "failure")) return "block";
  const last = replies.findLast(({ outcome, approves }) => outcome === "block" || approves);
  return last?.outcome ?? (role === "permission" ? "ask" : "allow");
}

export function refusal(rules: EventRules, reason: string): RefusalRecipe {
  if (ownName(rules.name) === "postToolUseFailure") return { exitCode: 2 };
  if (rules.role === "permission") return { exitCode: 2, json: { behavior: "deny", message: reason } };
  if (rules.role !== "before-tool") return { json: { decision: "block", reason } };
  // The wrapped form also works on Claude Code, which may load the same hook.
  if (isCapitalised(rules.name)) return hookSpecificRefusal(rules, reason);
  return { exitCode: 2, json: { permissionDecision: "deny", permissionDecisionReason: reason } };
}
