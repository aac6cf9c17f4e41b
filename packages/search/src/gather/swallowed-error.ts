import type { TraceEvent } from "@canarygate/sandbox";
import type { TraceSummary } from "../evidence/evidence.ts";
import { isDecision, originOf } from "../explore/origin.ts";
import { looksAtCall } from "../explore/unseen.ts";
import type { Search, Traced } from "../probe/search.ts";

/** Errors that no tracer and no made-up call can cause. */
const OWN_ERROR =
  /^(?:ModuleNotFoundError|ImportError|NameError|ReferenceError|(?:ERR_)?MODULE_NOT_FOUND|ERR_REQUIRE_ESM|ENXIO)$/;

/** An error that comes after the hook has judged the call, as in its logging, may not come on the way to a refusal. */
export function swallowedError(search: Search): TraceSummary["swallowed"] {
  const { traces, plan } = search;
  if (traces.some((one) => plan.isMarker(one.candidate) && looksAtCall(originOf(search, one)))) return undefined;
  const [first, ...others] = traces.filter(({ conditions }) => !conditions.assumed).map(ownErrorIn);
  if (!first?.file || others.some((one) => one?.line !== first.line || one.message !== first.message)) return undefined;
  const { name, message, file, line } = first;
  return { name, message: message.split("\n")[0] ?? "", position: { file, line, column: 1 } };
}

/** The error after which a launch only took fields and ended, unless a tracer or a made-up call may have caused it. */
export function ownErrorIn({ trace }: Traced): Extract<TraceEvent, { kind: "error" }> | undefined {
  const [last, before] = trace.filter(({ kind }) => kind !== "key" && isDecision(kind)).toReversed();
  if (last?.kind !== "error") return undefined;
  const isBadFile = /JSON/.test(last.name + last.message) && before?.kind === "path" && before.path.endsWith(".json");
  return OWN_ERROR.test(last.name) || last.message.endsWith("is not a function") || isBadFile ? last : undefined;
}
