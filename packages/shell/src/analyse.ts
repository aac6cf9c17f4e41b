import type { Analysis, ShellOptions, StatusEvidence } from "./model.ts";
import { type Context, hitLimit, type Trace } from "./plan/context.ts";
import { planSource } from "./plan/inner-script.ts";
import { Scope } from "./plan/scope.ts";
import { UNREADABLE, weighStatus } from "./status/evidence.ts";
import { exactly } from "./syntax/expand.ts";

/** What a command line runs and writes, and what its exit status proves. Executes nothing, and reads no file. */
export function analyse(source: string, options: ShellOptions = {}): Analysis {
  const context = startContext(options);
  const { trace } = context;
  let evidence: StatusEvidence[] = [];
  try {
    const plan = planSource(exactly(source), context);
    if (trace.complete && !trace.statusHidden) evidence = weighStatus(plan, trace);
  } catch (error) {
    // Our own limits and the stack's are all RangeErrors. What was found until then still holds.
    if (!(error instanceof RangeError)) throw error;
    hitLimit(trace);
  }
  return {
    commands: trace.commands.map(({ hazards: _, ...command }, index) => ({
      ...command,
      ...(evidence[index] ?? UNREADABLE),
    })),
    writes: trace.writes,
    complete: trace.complete,
    ...(trace.limited && { limited: true }),
  };
}

function startContext(options: ShellOptions): Context {
  const scope = new Scope();
  scope.moveTo((options.cwd ?? ".").replace(/^[A-Za-z]:\\.*/, (path) => path.replaceAll("\\", "/")));
  scope.pipefail = options.pipefail ?? false;
  for (const [name, value] of Object.entries({ HOME: options.home, ...options.variables })) {
    if (value !== undefined) scope.set(name, exactly(value));
  }
  const trace: Trace = {
    options,
    commands: [],
    writes: [],
    statusVariables: new Set(),
    complete: true,
    statusHidden: false,
    steps: 0,
    characters: 0,
  };
  return { trace, scope, stdin: undefined, stdout: [], wrappers: [], hazards: [], depth: 0 };
}
