import type { Reading } from "@canarygate/scanner";

/** It is meant to refuse something, or may be for all that can be read. */
export function isGate({ intent }: Reading): boolean {
  return intent === "gate" || intent === "claims" || intent === "opaque";
}

export function isObserver({ intent }: Reading): boolean {
  return intent === "observer" || intent === "feedback";
}

/** It has, or may have, code for a kind of refusal that hosts know. */
export function canRefuse({ complete, refusals }: Reading): boolean {
  return !complete || refusals.some(({ kind }) => kind === "exit-2" || kind === "json");
}

export function mentions({ sources }: Reading, pattern: RegExp): boolean {
  return sources.some(({ text }) => pattern.test(text));
}

/** The hook's command and scripts, without the data files that they load. */
export function codeOf({ sources }: Reading): string {
  return sources.flatMap(({ language, text }) => (language === "data" ? [] : text)).join("\n");
}

export function readsTranscript(reading: Reading): boolean {
  return mentions(reading, /transcript_?path/i);
}
