import { refusalCode } from "@canarygate/canaries";
import type { Trace, TraceEvent } from "@canarygate/sandbox";
import type { Experiment, Fault } from "@canarygate/scanner";
import { INTERPRETERS } from "@canarygate/scanner";
import { quote } from "@canarygate/shell";
import { findingOn, positionOf } from "../evidence/finding-on.ts";
import { originOf } from "../explore/origin.ts";
import { looksAtCall } from "../explore/unseen.ts";
import type { Search, Traced } from "../probe/search.ts";

/** Faults of a launcher. The experiment starts the script as its launcher did, but directly. */

type Command = Extract<TraceEvent, { kind: "command" }>;

function directly({ runner }: Search, { words }: Command): Experiment[] {
  return [{ kind: "text", start: 0, end: runner.hook.command.length, text: words.map(quote).join(" ") }];
}

/** A script that gets arguments, and not the event, is a helper whose status may mean anything. */
function startsOf(script: string | undefined, { trace }: Traced): Command[] {
  return trace
    .filter((event) => event.kind === "command")
    .filter(
      ({ file, words }) => file && words.slice(readsEvent(script, trace) ? 0 : -1).some((word) => word === script),
    );
}

const readsEvent = (script: string | undefined, trace: Trace) =>
  trace.some((event) => event.kind === "key" && !event.of && event.file === script);

/** Where a program such as `find` or `xargs` started the script, no trace shows how. */
function plainStart({ brief }: Search, script: string | undefined, { trace }: Traced): Command[] {
  const [first] = trace.filter(({ file }) => file);
  const interpreter = INTERPRETERS[brief.reading.sources.find(({ file }) => file === script)?.language ?? ""];
  return script && first && first.file !== script && interpreter && readsEvent(script, trace)
    ? [{ kind: "command", words: [interpreter, script], file: first.file, line: 1 }]
    : [];
}

/** A script refused, and the hook went on. */
export function launcherSuspects(search: Search, traces: readonly Traced[]): Fault[] {
  const exitCode = search.brief.host.refusalExit;
  const refuser = ({ trace }: Traced) => trace.find((event) => event.kind === "exit" && event.code === exitCode)?.file;
  const [start] = traces
    .filter(({ sign, conditions }) => sign === "passed" && !conditions.assumed)
    .flatMap((traced) => [...startsOf(refuser(traced), traced), ...plainStart(search, refuser(traced), traced)]);
  if (!start) return [];
  const args = { cause: "launcher", exitCode } as const;
  const finding = findingOn(search.runner.scanned, "exit-status-lost", args, undefined, positionOf(start));
  return [{ finding, experiment: directly(search, start) }];
}

/** The script that has the refusals was started on an ordinary call, and nothing looked at that call. */
export function withheldEventSuspects(search: Search): Fault[] {
  const { runner, brief, plan, traces } = search;
  const ordinary = traces.filter(({ candidate }) => plan.isMarker(candidate));
  const [refusal] = refusalCode(brief.reading);
  const asksEvent = ({ trace }: Traced) => readsEvent(refusal?.position.file, trace);
  if (!brief.isSound || traces.some(asksEvent) || ordinary.some((one) => looksAtCall(originOf(search, one)))) return [];
  const [start] = ordinary.flatMap((traced) => startsOf(refusal?.position.file, traced));
  if (!start) return [];
  const args = { by: "launcher", line: start.line } as const;
  const finding = findingOn(runner.scanned, "stdin-already-read", args, undefined, positionOf(start));
  return [{ finding, experiment: directly(search, start) }];
}
