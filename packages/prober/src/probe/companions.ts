import type { Reading, ScannedHook } from "@canarygate/scanner";
import type { Stage } from "../launch/stage.ts";

/** Hooks with the same command, and in a sandbox those that look at the same files. */
export function companionsOf({ hook, reading }: ScannedHook, all: readonly ScannedHook[], stage: Stage): ScannedHook[] {
  const memories = memoriesOf(reading);
  const sharesMemory = (other: ScannedHook) => memoriesOf(other.reading).some((name) => memories.includes(name));
  return all.filter(
    (other) =>
      other.hook !== hook &&
      other.hook.host === hook.host &&
      other.hook.loaded &&
      other.hook.type === "command" &&
      (other.hook.command === hook.command || (stage.runsObservers && sharesMemory(other))),
  );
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
