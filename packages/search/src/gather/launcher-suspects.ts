import { refusalCode } from "@canarygate/canaries";
import type { Trace, TraceEvent } from "@canarygate/sandbox";
import type { Experiment, Fault } from "@canarygate/scanner";
import { INTERPRETERS } from "@canarygate/scanner";
import { quote } from "@canarygate/shell";
import { findingOn, positionOf } from "../evidence/finding-on.ts";
import { originOf } from "../explore/origin.ts";
import { hiddenRefusalIn } from "../explore/progress.ts";
import { looksAtCall } from "../explore/unseen.ts";
import type { Search, Traced } from "../probe/search.ts";

/** Faults of a launcher. The experiment starts the script as its launcher did, but directly. */

type Command = Extract<TraceEvent, { kind: "command" }>;

function directly({ runner }: Search, { words }: Command): Experiment[] {
  return [{ kind: "text", start: 0, end: runner.hook.command.length, text: words.map(quote).join(" ") }];
}

const readsEvent = (script: string | undefined, trace: Trace) =>
  trace.some((event) => event.kind === "key" && !event.of && event.file === script);

/** How a launcher started the script. One that gets arguments, and not the event, is a helper whose status may mean anything. */
function startsOf({ brief }: Search, script: string | undefined, { trace }: Traced): Command[] {
  const isHook = readsEvent(script, trace);
  const seen = trace
    .filter((event) => event.kind === "command")
    .filter(({ file, words }) => file && words.slice(isHook ? 0 : -1).some((word) => word === script));
  // No command names it if it was started by a relative path, or by a program such as `find`.
  const launcher = trace.find(({ file }) => file)?.file;
  const interpreter = INTERPRETERS[brief.reading.sources.find(({ file }) => file === script)?.language ?? ""];
  const isUnseen = script && launcher && launcher !== script && interpreter && isHook;
  return isUnseen ? [...seen, { kind: "command", words: [interpreter, script], file: launcher, line: 1 }] : seen;
}

/** A script refused, and the hook went on. */
export function launcherSuspects(search: Search, traces: readonly Traced[]): Fault[] {
  const exitCode = search.brief.host.refusalExit;
  const refuser = ({ trace }: Traced) => trace.find((event) => event.kind === "exit" && event.code === exitCode)?.file;
  const [start] = traces
    .filter(({ sign, conditions }) => sign === "passed" && !conditions.assumed)
    .flatMap((traced) => startsOf(search, refuser(traced), traced));
  if (!start) return [];
  const args = { cause: "launcher", exitCode } as const;
  const finding = findingOn(search.runner.scanned, "exit-status-lost", args, undefined, positionOf(start));
  return [{ finding, experiment: directly(search, start) }];
}

/** A script came to a reply that refuses, and the hook printed none. */
export function keptReplySuspects(search: Search): Fault[] {
  const { runner, brief, traces } = search;
  const [start] = traces
    .filter(({ run, conditions }) => run.stdout.trim() === "" && !conditions.assumed)
    .filter(({ trace }) => trace.every((event) => event.kind !== "exit" || event.code === 0))
    .flatMap((traced) => startsOf(search, hiddenRefusalIn(traced.trace, brief.reading)?.file, traced));
  if (!start) return [];
  const finding = findingOn(runner.scanned, "reply-not-passed-on", {}, undefined, positionOf(start));
  return [{ finding, experiment: directly(search, start) }];
}

/** The script that has the refusals was started on an ordinary call, and nothing looked at that call. */
export function withheldEventSuspects(search: Search): Fault[] {
  const { runner, brief, plan, traces } = search;
  const ordinary = traces.filter(({ candidate }) => plan.isMarker(candidate));
  const [refusal] = refusalCode(brief.reading);
  const asksEvent = ({ trace }: Traced) => readsEvent(refusal?.position.file, trace);
  const wantsEvent = brief.isSound && brief.reading.fields.length > 0;
  if (!wantsEvent || traces.some(asksEvent) || ordinary.some((one) => looksAtCall(originOf(search, one)))) return [];
  const [start] = ordinary.flatMap((traced) => startsOf(search, refusal?.position.file, traced));
  if (!start) return [];
  const args = { by: "launcher", line: start.line } as const;
  const finding = findingOn(runner.scanned, "stdin-already-read", args, undefined, positionOf(start));
  return [{ finding, experiment: directly(search, start) }];
}
