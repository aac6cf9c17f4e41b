import type { Syntax } from "@canarygate/shell";
import type { Exit, LossCause } from "../facts/facts.ts";
import type { Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import type { Result } from "../facts/result.ts";
import type { Site, Unit } from "../facts/site.ts";
import { atomsOf, type Value } from "../facts/value.ts";
import type { Variables } from "../facts/variables.ts";

/** What a shell shares with its functions and the files that it sources. */
export interface ShellState {
  functions: Map<string, { node: Syntax.Function; unit: Unit }>;
  /** The shell as it was named. */
  interpreter: string;
  errexit: boolean;
  pipefail: boolean;
  /** Code that can't be read may have set any variable. */
  hidden: boolean;
  last: Result;
  /** The last substitution in the command that is being expanded. */
  substituted?: Result;
  /** Variables that a pipeline's loop has changed, in vain, since they were last set. */
  stranded: Map<string, { value: Value; pipeline: Site }>;
  /** An EXIT trap that replaces every later status with 0. */
  trap?: { site: Site; order: number };
}

export interface Shell {
  reader: Reader;
  unit: Unit;
  process: Process;
  state: ShellState;
  /** `$0`. */
  name: Value;
  /** The globals, then each running function's locals. */
  scopes: Variables[];
  /** The status is about to be tested, so `set -e` leaves it alone. */
  tested: boolean;
  inFunction?: boolean;
  /** Collects what the running function or sourced file returns. */
  returns?: Exit[];
}

export function siteOf(shell: Shell, first: { pos: number; end: number }, last: { end: number } = first): Site {
  return shell.unit.locate({ start: first.pos, end: last.end });
}

/** Notes the first thing that drops these statuses. One that gets through some other way is not lost. */
export function lose(status: readonly Exit[], cause: LossCause, site: Site): void {
  for (const exit of status) {
    if (cause === "tested" || !exit.loss) exit.loss = { cause, site };
  }
}

/** Notes a test of a status that can only be 0. */
export function noteStaleStatus(reader: Reader, mask: Result["alwaysZero"], site: Site): void {
  if (mask) reader.facts.constantStatuses.push({ after: mask.after, previous: mask.site, ...reader.at(site) });
}

export function setVariable(shell: Shell, name: string, value: Value, local = false): void {
  const { scopes, reader } = shell;
  const scope = local ? scopes.at(-1) : (scopes.findLast((each) => each.owner(name) === each) ?? scopes[0]);
  shell.state.stranded.delete(name);
  if (atomsOf(value, "input").some(({ feed }) => feed.kind === "stdin")) reader.facts.eventVariables.add(name);
  scope?.set(name, value, reader.now());
}
