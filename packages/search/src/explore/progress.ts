import type { Trace } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import type { Traced } from "../probe/search.ts";
import { siteOf } from "./move.ts";

/** Where a launch stands on the way to a refusal. */

/** How many of the branches that a refusal depends on it entered. */
export function progressOf(trace: Trace, { route }: Reading): number {
  const lines = new Set(trace.map(siteOf));
  return route.entries.filter((entry) => lines.has(siteOf(entry))).length;
}

/** What a hook asks after its last refusal, to log or to notify, can't lead to one. */
export function untilLastRefusal(traced: Traced, { pastRefusals }: Reading): Traced {
  const late = new Set(pastRefusals.map(siteOf));
  const end = traced.trace.findIndex((event) => late.has(siteOf(event)));
  return end < 0 ? traced : { ...traced, trace: traced.trace.slice(0, end) };
}

/** The first piece of code that may refuse unseen, and that one of these events lies in. */
export function hiddenRefusalIn(
  trace: Trace,
  { hiddenRefusals }: Reading,
): Reading["hiddenRefusals"][number] | undefined {
  return hiddenRefusals.find(({ file, first, last }) =>
    trace.some((event) => event.file === file && event.line >= first && event.line <= last),
  );
}
