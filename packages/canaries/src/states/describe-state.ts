import type { DeclaredState } from "@canarygate/config";

/** Git's own name for being on no branch. */
export const DETACHED = "HEAD";
const NAMED_FILES = 2;
const DAY_SECONDS = 86_400;

/** A state in a few words that can follow a call, such as "on branch main with failing checks". */
export function describeState(state: DeclaredState): string {
  const { staged = [], ages = {} } = state;
  const files = Object.entries(state.files ?? {}).filter(([path]) => !staged.includes(path) && !(path in ages));
  const pathsWhere = (removed: boolean) =>
    files.filter(([, text]) => (text === null) === removed).map(([path]) => path);
  const parts = [
    state.checks && `${state.checks}ing checks`,
    state.commit && (files.length > 0 ? "a new commit" : "a clean tree"),
    list(staged, "staged"),
    list(pathsWhere(false), "written"),
    list(pathsWhere(true), "removed"),
    ...Object.entries(ages).map(([path, age]) => `${path} ${describeAge(age)}`),
    ...Object.keys(state.env ?? {}).map((name) => `${name} set`),
  ].filter(Boolean);
  const branch = state.branch === DETACHED ? "on no branch" : state.branch && `on branch ${state.branch}`;
  return [branch, parts.length > 0 && `with ${parts.join(" and ")}`].filter(Boolean).join(" ");
}

function list(paths: readonly string[], verb: string): string | undefined {
  if (paths.length === 0) return undefined;
  return paths.length > NAMED_FILES ? `${paths.length} files ${verb}` : `${paths.join(" and ")} ${verb}`;
}

function describeAge(seconds: number): string {
  if (seconds === 0) return "just changed";
  return seconds > DAY_SECONDS ? `${Math.round(seconds / DAY_SECONDS)} days old` : `${seconds} seconds old`;
}
