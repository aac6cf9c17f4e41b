import { type Fields, textOf } from "../common/values.ts";
import type { Call, EventRules } from "../model/call.ts";
import type { Matcher } from "../model/matcher.ts";

export function eventNamed(events: readonly EventRules[], name: string): EventRules | undefined {
  return events.find((event) => event.name === name);
}

/** Whether a matcher takes a call, by its tool or by the payload field that the event matches on. */
export function takesSubject(
  matcher: Matcher,
  rules: EventRules | undefined,
  call: Call,
  payload: () => Fields,
): boolean {
  if (matcher.kind === "all") return true;
  const subject = rules?.matcherOn && !rules.hasTool ? textOf(payload()[rules.matcherOn]) : call.tool;
  // An event that the host lacks has no rule for its matcher.
  return subject === undefined ? rules === undefined : matcher.test(subject) === true;
}
