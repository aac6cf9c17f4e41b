import { basename } from "node:path";
import { refusalCode } from "@canarygate/canaries";
import { hasFailingChecks, isCheckName, takesPart } from "@canarygate/launch";
import { checkStandIn, type TraceEvent } from "@canarygate/sandbox";
import type { Fault } from "@canarygate/scanner";
import { isUtility } from "@canarygate/scripts";
import { findingOn } from "../evidence/finding-on.ts";
import type { Search } from "../probe/search.ts";
import { nameOf } from "../states/project-files.ts";

/** The one script on which a gate's one refusal rests, if it ran, decided nothing and can't fail. A stand-in takes its place. */
export function checkSuspects({ runner, brief, traces }: Search): Fault[] {
  const { reading } = brief;
  const [script, ...others] = reading.sources.filter(
    (one) => one.file && one.language !== "data" && !takesPart(one, reading),
  );
  const { file, language, text = "" } = script ?? {};
  if (!file || language !== "shell" || others.length > 0 || !isCheckName(basename(file))) return [];
  if (!reading.modelled || refusalCode(reading).length !== 1 || (reading.failures[file] ?? "none") !== "none")
    return [];
  const own = traces.flatMap(({ trace }) => trace.filter((event) => event.file === file));
  const ran = traces.some(({ standIns }) => standIns.checks.length > 0);
  const sawFailure = traces.some(({ conditions }) => hasFailingChecks(conditions));
  if (own.length === 0 || own.some(decides) || (ran && !sawFailure)) return [];
  const args = { script: nameOf(file, brief), ran };
  return [
    {
      finding: findingOn(runner.scanned, "check-cannot-fail", args, undefined, { file, line: 1, column: 1 }),
      experiment: [{ kind: "text", file, start: 0, end: text.length, text: checkStandIn(file) }],
    },
  ];
}

/** A test or a utility ends a script under `set -e`, or as its last command, with no exit that reading could list. */
function decides(event: TraceEvent): boolean {
  if (event.kind === "command") return isUtility(basename(event.words[0] ?? ""));
  return event.kind === "path" ? event.use !== "enter" : event.kind === "compare" || event.kind === "key";
}
