import type { Reading, ScannedHook } from "@canarygate/scanner";
import type { Harness } from "../launch/harness.ts";

interface Companions {
  companions: ScannedHook[];
  /** Some that belong are left out, as they may not be run here. */
  isPartial: boolean;
}

/** Hooks with the same command, and where observers run, those that look at the same files, or with `everyOne` all. */
export function companionsOf(
  { hook, reading }: ScannedHook,
  all: readonly ScannedHook[],
  harness: Harness,
  everyOne = false,
): Companions {
  const memories = memoriesOf(reading);
  const isTwin = (other: ScannedHook) => other.hook.command === hook.command;
  const sharesMemory = (other: ScannedHook) => memoriesOf(other.reading).some((name) => memories.includes(name));
  const related = all
    .filter((other) => other.hook !== hook && other.hook.host === hook.host)
    .filter((other) => other.hook.loaded && other.hook.type === "command")
    .filter((other) => everyOne || isTwin(other) || sharesMemory(other));
  const companions = harness.runsObservers ? related : related.filter(isTwin);
  return { companions, isPartial: companions.length < related.length };
}

/** The names of the files in which a hook may keep notes. Often only a part is known, as the rest is the session's id. */
function memoriesOf({ sources, watchedFiles }: Reading): string[] {
  const name =
    /\/tmp\/[\w.-]{4,}|[/"'][\w.-]{0,40}(?:state|track|edited|dirty|marker|flag|changed|modified)[\w.-]{0,40}/gi;
  return [
    ...watchedFiles,
    ...sources.flatMap(({ text }) => text.match(name) ?? []).filter((text) => /\w[._-]|\//.test(text)),
  ];
}
