import type { EventRules, Hook, HookRun, Outcome, RefusalRecipe, Reply } from "@canarygate/host-kit";
import {
  allow,
  eventNamed,
  exitOverruled,
  type Fields,
  hookSpecificRefusal,
  inBackground,
  isRecord,
  lostRefusal,
  parseJson,
  refuse,
  strictest,
  WRONG_STREAM,
} from "@canarygate/host-kit";
import { events } from "./events.ts";
import { judgeJson, needsReason } from "./reply-json.ts";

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
