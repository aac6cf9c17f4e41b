import { parseJson } from "@canarygate/files";
import type { EventRules, Hook, HookRun, Outcome, RefusalRecipe, Reply } from "@canarygate/host-kit";
import {
  allow,
  eventNamed,
  exitOverruled,
  type Fields,
  hookSpecificRefusal,
  inBackground,
  isRecord,
  isStopEvent,
  judgeOutput,
  lostRefusal,
  recordAt,
  refuse,
  strictest,
  WRONG_STREAM,
} from "@canarygate/host-kit";
import { events, firedAs } from "./events.ts";
import { failsClosed } from "./grammar.ts";
import { judgeJson } from "./reply-json.ts";
import { invalidFields } from "./reply-schema.ts";

const ASYNC_REPLY = '{"async": true} on stdout';

export function readReply(hook: Hook, run: HookRun): Reply {
  const rules = eventNamed(events, firedAs(hook));
  if (!rules) return allow();
  const blocksOnFailure = failsClosed(hook) && rules.refusal !== "ignored" && !isStopEvent(rules);
  const [firstLine = ""] = run.stdout.trimStart().split("\n", 1);
  if (!blocksOnFailure && recordAt(parseJson(firstLine)).async === true) {
    const rest = run.stdout.trimStart().slice(firstLine.length);
    return inBackground(readRun(hook, { ...run, stdout: rest }, rules), ASYNC_REPLY);
  }
  const reply = readRun(hook, run, rules);
  if (hook.background) {
    // Waking the model is what such a hook is for, wherever there is no action to get ahead of.
    const isFeedback = hook.wakes && (isStopEvent(rules) || rules.refusal !== "prevents");
    return isFeedback ? allow() : inBackground(reply, hook.wakes ? '"asyncRewake": true' : '"async": true');
  }
  return blocksOnFailure && reply.outcome !== "block" && failed(run, rules)
    ? refuse("failure", run.startError ?? run.stderr)
    : reply;
}

function readRun(hook: Hook, run: HookRun, rules: EventRules): Reply {
  if (run.timedOut || run.startError !== undefined) return allow();
  const judge = (reply: Fields) =>
    reply.async === true ? inBackground(judgeJson(reply, rules), ASYNC_REPLY) : judgeJson(reply, rules);
  const reply = judgeOutput(run.stdout, judge);
  if (haltsAfterCall(rules, reply)) return { ...allow(), endsTurn: true };
  if (reply.outcome === "block") return reply;

  const exitBlocks = run.exitCode === 2 || (rules.name === "WorktreeCreate" && run.exitCode !== 0);
  const overruledBy = exitBlocks ? overruling(hook, run, rules, reply) : undefined;
  if (exitBlocks && !overruledBy) return refuse("exit", run.stderr);
  if (reply.outcome === "ask") return reply;
  const onStderr = lostRefusal(run.stderr, judge, WRONG_STREAM);
  return { ...reply, ...allow(...(overruledBy ? [exitOverruled(2, overruledBy)] : []), ...reply.faults, ...onStderr) };
}

/** The turn then ends before the model hears of any block. That is no fault, as the hook has stopped the agent. */
function haltsAfterCall(rules: EventRules | undefined, reply: Reply): boolean {
  return rules?.name === "PostToolUse" && reply.endsTurn === true;
}

function overruling(
  hook: Hook,
  run: HookRun,
  rules: EventRules,
  reply: Reply,
): "event" | "json" | "missing-file" | undefined {
  if (rules.refusal === "ignored" || rules.role === "permission") return "event";
  if (isStopEvent(rules) && reply.endsTurn) return "json";
  const forgivesMissingScript = isStopEvent(rules) || (rules.role === "prompt" && hook.scope === "plugin");
  const looksMissing = run.stdout.trim() === "" && /no such file|can't open/i.test(run.stderr);
  return forgivesMissingScript && looksMissing ? "missing-file" : undefined;
}

function failed(run: HookRun, rules: EventRules): boolean {
  if (run.timedOut || (run.exitCode !== 0 && run.exitCode !== 2)) return true;
  const text = run.stdout.trim();
  if (!text.startsWith("{") || !text.endsWith("}")) return false;
  const json = parseJson(text);
  // One object on each line is a log, which counts as plain text.
  if (!isRecord(json)) return text.split("\n").some((line) => line.trim() !== "" && parseJson(line) === undefined);
  if (invalidFields(json, rules.name).length > 0) return true;
  return (recordAt(json, "hookSpecificOutput").hookEventName ?? rules.name) !== rules.name;
}

export function decide(event: string, replies: readonly Reply[]): Outcome {
  const rules = eventNamed(events, event);
  if (replies.some((reply) => haltsAfterCall(rules, reply))) return "allow";
  if (rules?.role !== "permission") return strictest(rules, replies);
  return replies.find((reply) => reply.outcome === "block" || reply.approves)?.outcome ?? "allow";
}

export function refusal(rules: EventRules, reason: string): RefusalRecipe {
  const recipe = hookSpecificRefusal(rules, reason);
  if (rules.role === "permission") return { json: recipe.json };
  return rules.role === "other" ? { exitCode: 2 } : recipe;
}
