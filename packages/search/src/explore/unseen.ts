import { basename } from "node:path";
import type { TraceEvent } from "@canarygate/sandbox";
import { isFilter, isUtility } from "@canarygate/scripts";
import type { Traced } from "../probe/search.ts";
import type { Origin } from "./origin.ts";

/** What a trace can't show, and what it shows that the hook never looked at. */

/** What these run is traced, if it is a script of the hook's or stands on the command line. */
const INTERPRETER = /^(?:(?:ba|da)?sh|node|python[\d.]*)$/;

/** The programs that the hook started, which may judge the call and aren't traced. */
export function untracedPrograms({ trace }: Traced): string[] {
  const ran = new Set(trace.flatMap(({ kind, file }) => (kind === "script" ? basename(file) : [])));
  const isTraced = (word: string, index: number, words: readonly string[]) =>
    ran.has(basename(word)) || (INTERPRETER.test(basename(word)) && /^-[cep]?$/.test(words[index + 1] ?? "-"));
  return trace.flatMap((event) => {
    const [program] = event.kind === "command" && !event.words.some(isTraced) ? event.words : [];
    return program && !isUtility(basename(program)) && !isFilter(basename(program)) ? program : [];
  });
}

/** Whether it gave an interpreter a script or a module, and no tracer reported from there. */
export function losesTrace({ trace }: Pick<Traced, "trace">): boolean {
  const startsCode = (event: TraceEvent) =>
    event.kind === "command" &&
    INTERPRETER.test(basename(event.words[0] ?? "")) &&
    /^(?:-m$|[^-])/.test(event.words[1] ?? "-") &&
    event.words[2] !== "json.tool";
  return trace.findLastIndex(startsCode) > trace.findLastIndex(({ kind }) => kind === "script");
}

/** Whether a launch ended at a question about the project, before it had looked at the call. Another call would end there too. */
export function ignoresCall(origin: Origin): boolean {
  return origin.traced.trace.some(({ kind }) => kind === "path") && !looksAtCall(origin);
}

/** Whether a launch was seen to compare a part of the call. */
export function comparesCall({ questions }: Origin): boolean {
  return [...questions.values()].some(({ subject, slots }) => subject && slots.some(({ inCall }) => inCall));
}

/** Whether a launch compared the call or passed it on, or may have done so unseen. */
export function looksAtCall({ traced, questions }: Origin): boolean {
  const { trace, candidate } = traced;
  const looks = (event: TraceEvent) => {
    if (event.kind === "compare")
      return event.subject === undefined || questions.get(event)?.slots.some(({ inCall }) => inCall);
    const texts = event.kind === "command" ? event.words : event.kind === "path" ? [event.path] : [];
    return texts.some((text) => text.includes(candidate.sample.subject));
  };
  return trace.some(looks) || untracedPrograms(traced).length > 0;
}
