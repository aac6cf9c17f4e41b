import { analyse } from "@canarygate/shell";
import type { CheckOptions, FoundCheck } from "../model/check.ts";
import { cachedReader, withSlashes } from "../model/files.ts";
import { customMatcher } from "./custom.ts";
import { timeline } from "./timeline.ts";

/** Past this many files, the project's folder stands for them. */
const MAX_LATER_WRITES = 100;

/** The checks that a shell command runs, in order, with what its exit status proves about each. */
export function findChecks(command: string, options: CheckOptions): FoundCheck[] {
  const { cwd, home, pipefail } = options;
  const root = withSlashes(options.root ?? cwd);
  const actions = timeline(analyse(command, { cwd, home, pipefail, repositoryRoot: root }), {
    files: cachedReader(options.files),
    root,
    home,
    builtIn: options.builtIn ?? true,
    custom: customMatcher(options.custom ?? []),
    spent: { tasks: 0, characters: 0 },
  });

  const found: FoundCheck[][] = [];
  const later = new Set<string>();
  for (const { checks, rewrites, outputs, folder, zeroProvesSuccess, failure, mask } of actions.toReversed()) {
    const laterWrites = later.size > MAX_LATER_WRITES ? [root] : [...later].sort();
    const place = folder === undefined ? {} : { folder };
    found.push(
      checks.map((check) => ({ ...check, ...place, zeroProvesSuccess, failure, ...(mask && { mask }), laterWrites })),
    );
    for (const path of [...rewrites, ...outputs]) later.add(path);
  }
  return found.reverse().flat();
}
