import type { Reading } from "@canarygate/scanner";

/** It is meant to refuse something, or may be for all that can be read. */
export function isGate({ intent }: Reading): boolean {
  return intent === "gate" || intent === "claims" || intent === "opaque";
}

export function isObserver({ intent }: Reading): boolean {
  return intent === "observer" || intent === "feedback";
}

/** Its code for the kinds of refusal that hosts know. */
export function refusalCode({ refusals }: Reading): Reading["refusals"] {
  return refusals.filter(({ kind }) => kind === "exit-2" || kind === "json");
}

/** Whether it reads this field of the event, or may. */
export function mayRead({ complete, fields }: Reading, field: string): boolean {
  return !complete || fields.includes(field);
}
