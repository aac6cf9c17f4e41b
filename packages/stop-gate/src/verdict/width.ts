import type { CheckResult, CheckScope, FailedPart } from "@canarygate/ledger";

/** A failure that still stands. */
export type Failure = Pick<CheckResult, "name" | "scope" | "failed"> & { kind: CheckResult["kinds"][number] };

/** `a/*` stands for the files that lie directly in `a`. */
function holds(outer: string, inner: string): boolean {
  if (outer === "." || outer === inner || inner.startsWith(`${outer}/`)) return true;
  const folder = inner.slice(0, inner.lastIndexOf("/") + 1);
  return outer === `${folder}*` && /\.\w+$/.test(inner);
}

const holdsAll = ({ paths }: CheckScope, inner: readonly string[]) =>
  inner.every((path) => paths.some((outer) => holds(outer, path)));

/** Whether a run covers all that another did. A run with no recorded scope covers everything. */
export function isAsWide(run: CheckScope | undefined, other: CheckScope | undefined): boolean {
  if (!run || !other) return true;
  const picksTheSame = run.filters.every((filter) => other.filters.includes(filter));
  const picksMore = other.names.length > 0 && other.names.every((name) => run.names.includes(name));
  return isAlike(run, other) && holdsAll(run, other.paths) && (picksTheSame || picksMore);
}

function isAlike(run: CheckScope, other: CheckScope): boolean {
  const isAnyTool = run.family === undefined || other.family === undefined;
  // A linter that compiles has a family of its own, and still vouches for the build of its language.
  const compiles = run.language === other.family;
  return run.root === other.root && (isAnyTool || run.family === other.family || compiles);
}

/** What is left of a failure after a pass of its kind. */
export function afterPass(failure: Failure, pass: CheckScope | undefined): Failure[] {
  const { scope, failed } = failure;
  if (!pass || !scope || isAsWide(pass, scope)) return [];
  if (!failed || !isAlike(pass, scope)) return [failure];
  const hasPassed = ({ path, names }: FailedPart) => {
    const isPicked = names?.some((name) => pass.names.includes(name)) === true;
    // A test that is picked by its name has been found, wherever it lies.
    const isInside = path === undefined ? isPicked || holdsAll(pass, scope.paths) : holdsAll(pass, [path]);
    return isInside && (isPicked || pass.filters.every((filter) => scope.filters.includes(filter)));
  };
  const left = failed.filter((part) => !hasPassed(part));
  return left.length > 0 ? [{ ...failure, failed: left }] : [];
}

/** The paths that a failure is about. */
export function pathsOf({ scope, failed }: Failure): string[] {
  return failed?.every(({ path }) => path) ? failed.map(({ path = "" }) => path) : (scope?.paths ?? ["."]);
}
