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
  needsReason,
  recordAt,
  refuse,
  strictest,
  WRONG_STREAM,
} from "@canarygate/host-kit";
import { events } from "./events.ts";
import { judgeJson } from "./reply-json.ts";
import { invalidFields } from "./reply-schema.ts";

/** JavaScript trims a byte order mark as blank space, but to Codex it is text. */
const MARKED = /^\uFEFF/;

export function readReply(hook: Hook, run: HookRun): Reply {
  const rules = eventNamed(events, hook.event);
  if (!rules) return allow();
  const reply = run.timedOut || run.startError !== undefined ? allow() : readRun(run, rules);
  if (hook.background) return inBackground(reply, '"async": true');
  const failsClosed = hook.handler.onFailure === "block" && rules.refusal !== "ignored";
  return failsClosed && reply.outcome !== "block" && failed(run, rules, reply)
    ? refuse("failure", run.startError ?? run.stderr)
    : reply;
}

/** Plain text is a failure only at a stop. Text that opens like JSON must be a reply that Codex accepts. */
function failed({ timedOut, exitCode, stdout }: HookRun, rules: EventRules, reply: Reply): boolean {
  const text = stdout.trim();
  if (timedOut || exitCode !== 0) return true;
  if (!/^[[{]/.test(text) || MARKED.test(stdout)) return text !== "" && isStopEvent(rules);
  const json = parseJson(text);
  if (!isRecord(json) || invalidFields(json, rules).length > 0) return true;
  const approves = json.decision === "approve" || recordAt(json, "hookSpecificOutput").permissionDecision === "allow";
  return (approves && !reply.updatedInput) || reply.faults.some(({ code }) => code === "reply-needs-reason");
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
  if (MARKED.test(stdout)) return allow(...lostRefusal(stdout, judge, { code: "reply-mixed-with-text", args: {} }));
  const reply = judgeOutput(stdout, judge);
  return reply.outcome === "allow" ? { ...reply, ...allow(...reply.faults, ...onStderr) } : reply;
}

export function decide(event: string, replies: readonly Reply[]): Outcome {
  const rules = eventNamed(events, event);
  const outcome = strictest(rules, replies);
  // A permission request that no hook settles goes on to the user.
  const isOpen = rules?.role === "permission" && outcome === "allow" && !replies.some((reply) => reply.approves);
  return isOpen ? "ask" : outcome;
}

export function refusal(rules: EventRules, reason: string): RefusalRecipe {
  if (rules.role === "session-start") return { json: { continue: false, stopReason: reason } };
  return hookSpecificRefusal(rules, reason);
}
