import type { EventRules, Outcome } from "../model/call.ts";
import type { Reply } from "../model/reply.ts";

export function isStopEvent(rules: EventRules | undefined): boolean {
  return rules?.role === "stop" || rules?.role === "subagent-stop";
}

/** A block beats an ask, and an ask an allow, except that a reply which ends the turn lets the agent stop. */
export function strictest(rules: EventRules | undefined, replies: readonly Reply[]): Outcome {
  if (isStopEvent(rules) && replies.some((reply) => reply.endsTurn)) return "allow";
  const outcomes = replies.map((reply) => reply.outcome);
  return outcomes.includes("block") ? "block" : outcomes.includes("ask") ? "ask" : "allow";
}
