import { analyse, quote } from "@canarygate/shell";
import { wholeOf } from "../model/action.ts";
import type { CheckOptions, CheckScope, FoundCheck } from "../model/check.ts";
import { cachedReader, withSlashes } from "../model/files.ts";
import { FAILURE_STATUS, PACKAGE_MANAGERS } from "../table/programs.ts";
import { customMatcher } from "./custom.ts";
import { timeline } from "./timeline.ts";

/** Past this many files, the project's folder stands for them. */
const MAX_LATER_WRITES = 100;

/** The checks that a shell command runs, in order, with what its exit status proves about each. */
export function findChecks(command: string, options: CheckOptions): FoundCheck[] {
  return readCommand(command, options).checks;
}

/** The status with which a program ends when its check fails. A package manager passes on that of the tool that it starts. */
export function failureStatus(words: readonly string[], options: CheckOptions): number {
  const [program = ""] = words;
  const started = PACKAGE_MANAGERS.includes(program)
    ? findChecks(words.map(quote).join(" "), options).flatMap(({ name, mask }) => (mask ? [] : name.split(" ", 1)))
    : [program];
  return Object.entries(FAILURE_STATUS).find(([name]) => started.includes(name))?.[1] ?? 1;
}

/** The same as `findChecks`, and whether the command runs a formatter, or leaves something running with `&`. */
export function readCommand(
  command: string,
  options: CheckOptions,
): { checks: FoundCheck[]; formats: boolean; detaches: boolean } {
  const { cwd, home, pipefail } = options;
  const root = withSlashes(options.root ?? cwd);
  const analysis = analyse(command, { cwd, home, pipefail, repositoryRoot: root });
  const actions = timeline(analysis, {
    files: cachedReader(options.files),
    root,
    home,
    builtIn: options.builtIn ?? true,
    custom: customMatcher(options.custom ?? []),
    spent: { tasks: 0, characters: 0 },
  });

  const found: FoundCheck[][] = [];
  const later = new Set<string>();
  for (const { checks, view, rewrites, outputs, folder, zeroProvesSuccess, failure, mask } of actions.toReversed()) {
    const laterWrites = later.size > MAX_LATER_WRITES ? [root] : [...later].sort();
    const evidence = { view, zeroProvesSuccess, failure, ...(mask && { mask }), laterWrites };
    const placeOf = (scope?: CheckScope) => (folder === undefined ? {} : { folder, scope: scope ?? wholeOf(folder) });
    found.push(checks.map(({ scope, ...check }) => ({ ...check, ...placeOf(scope), ...evidence })));
    for (const path of [...rewrites, ...outputs]) later.add(path);
  }
  return {
    checks: found.reverse().flat(),
    formats: actions.some(({ formats }) => formats),
    detaches: analysis.commands.some(({ mask }) => mask === "background"),
  };
}
