import type { GuardAnswer, GuardEvent } from "./event.ts";
import type { Json } from "./guard-host.ts";

export const notice = (message: string): Json => ({ systemMessage: message });

/** The parts of a reply that most hosts share. `specific` joins the note under `hookSpecificOutput`. */
export function composeReply({ note, warning }: GuardAnswer, event: GuardEvent, specific: Json = {}): Json {
  const fields = { ...specific, ...(note && { additionalContext: note }) };
  return {
    ...(warning && notice(warning)),
    ...(Object.keys(fields).length > 0 && { hookSpecificOutput: { hookEventName: event.hook, ...fields } }),
  };
}

/** A refusal's reason on a host that can't put the question to the user itself. */
export function reasonWithoutAsk({ reason, ask }: NonNullable<GuardAnswer["refusal"]>): string {
  return ask ? `${reason}\nAsk the user. If they want this, they can make the change themselves.` : reason;
}

/** A reply on the hosts that refuse a stop with `decision`, and a tool call with `permissionDecision`. */
export function permissionReply(answer: GuardAnswer, event: GuardEvent, canAsk: boolean): Json {
  const { refusal } = answer;
  if (!refusal) return composeReply(answer, event);
  if (event.kind === "stop") return { ...composeReply(answer, event), decision: "block", reason: refusal.reason };
  return composeReply(answer, event, {
    permissionDecision: canAsk && refusal.ask ? "ask" : "deny",
    permissionDecisionReason: canAsk ? refusal.reason : reasonWithoutAsk(refusal),
  });
}
