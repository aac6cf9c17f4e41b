import type { CheckOptions, FoundCheck } from "../model/check.ts";
import { endsOf, mayPrintStatus } from "../output/ends.ts";
import type { CheckEnd, CommandEnd } from "../output/outcomes.ts";
import { findChecks } from "./find-checks.ts";
import { echoesIn, printedOutcomes } from "./printed-status.ts";

/** The checks in a command that has run, each with the way it ended. `found` spares finding them again. */
export function judgeChecks(
  command: string,
  options: CheckOptions,
  end: CommandEnd,
  found: readonly FoundCheck[] = findChecks(command, options),
): Array<FoundCheck & CheckEnd> {
  const echoes = mayPrintStatus(command, found, end) ? echoesIn(command) : [];
  // What the command line says itself is no tool's summary.
  const said = new Set(echoes.map(({ text }) => text));
  const output =
    said.size > 0
      ? end.output
          .split("\n")
          .filter((line) => !said.has(line.trim()))
          .join("\n")
      : end.output;
  const printed = echoes.length > 0 ? printedOutcomes(command, echoes, options, end) : [];
  return endsOf(found, { ...end, output }, options.files, printed);
}
