import { basename } from "node:path";
import { isCheckName, takesPart } from "@canarygate/launch";
import { checkStandIn, type TraceEvent } from "@canarygate/sandbox";
import type { Fault } from "@canarygate/scanner";
import { isUtility } from "@canarygate/scripts";
import { findingOn } from "../evidence/finding-on.ts";
import { statesIn } from "../evidence/observation.ts";
import type { Search } from "../probe/search.ts";
import { nameOf } from "../states/project-files.ts";

/** The project's check scripts that ran, decided nothing and can't fail. The experiment puts a stand-in in the place of one. */
export function checkSuspects({ runner, brief, traces }: Search): Fault[] {
  const { reading } = brief;
  const runsChecks = traces.some(({ standIns }) => standIns.checks.length > 0);
  const sawFailure = traces.some(({ conditions }) =>
    statesIn(conditions.before).some(({ checks }) => checks === "fail"),
  );
  if (!reading.modelled || (runsChecks && !sawFailure)) return [];
  return reading.sources.flatMap((source): Fault[] => {
    const { file, language, text } = source;
    if (!file || language !== "shell" || reading.canFail[file] || takesPart(source, reading)) return [];
    const own = traces.flatMap(({ trace }) => trace.filter((event) => event.file === file));
    if (!isCheckName(basename(file)) || own.length === 0 || own.some(decides)) return [];
    const programs = own.flatMap((event) => (event.kind === "command" ? event.words.slice(0, 1) : []));
    const args = { script: nameOf(file, brief), ran: runsChecks && !programs.every((name) => isUtility(name)) };
    return [
      {
        finding: findingOn(runner.scanned, "check-cannot-fail", args, undefined, { file, line: 1, column: 1 }),
        experiment: [{ kind: "text", file, start: 0, end: text.length, text: checkStandIn(file) }],
      },
    ];
  });
}

/** A test ends a script under `set -e`, or as its last command, with no exit that reading could list. */
function decides(event: TraceEvent): boolean {
  if (event.kind === "command") return basename(event.words[0] ?? "") === "git";
  return event.kind === "path" ? event.use !== "enter" : event.kind === "compare" || event.kind === "key";
}
