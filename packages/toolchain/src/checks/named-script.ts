import type { Action } from "../model/action.ts";
import type { CheckKind } from "../model/check.ts";
import { purposeOf } from "../table/script-names.ts";

interface NamedScript {
  name: string;
  source?: string;
}

/** Reads a script's actions in the light of what its name promises. The name of a `pre` or `post` script is empty. */
export function applyName(
  { name, source = "" }: NamedScript,
  found: Action[],
  builtIn: boolean,
  root: string,
): Action[] {
  const purpose = purposeOf(name);
  const optional = optionalRunners(source, found);
  let actions = found.map((action) => seenFromOutside(action, purpose !== undefined && !optional.includes(action)));
  if (purpose === "rewrite") {
    actions = actions.map((action) =>
      action.role === "unknown"
        ? { ...action, rewrites: [action.folder ?? root], formats: /f(or)?ma?t|fix/.test(name) }
        : action,
    );
  } else if (purpose === "any") {
    // Of no stated kind, so it gets the one that can't cover for failing tests.
    if (builtIn && !actions.some(isCheck)) actions = promote(actions, "lint");
  } else if (purpose) {
    if (builtIn && !actions.some((action) => isOfKind(action, purpose))) actions = promote(actions, purpose);
    actions = actions.map((action) => (isOfKind(action, purpose) ? answerFor(action, purpose) : action));
  }
  // What a check script copies or clears away is its own output, not an edit after the check.
  return name === "" || actions.some(isCheck) ? actions.map((action) => ({ ...action, outputs: [] })) : actions;
}

function isCheck({ checks }: Action): boolean {
  return checks.length > 0;
}

function isOfKind({ checks }: Action, kind: CheckKind): boolean {
  return checks.some(({ kinds }) => kinds.includes(kind));
}

/**
 * What a one-liner such as `[ -z "$CI" ] || jest` may pass over, with nothing of its kind to run instead. In a longer
 * script or a loop, a condition is mostly about arguments and set-up.
 */
function optionalRunners(source: string, actions: Action[]): Action[] {
  if (/\n|\b(for|while)\b/.test(source.trim())) return [];
  const runners = actions.filter(
    (action) => action.mask === "conditional" && (isCheck(action) || action.role === "unknown"),
  );
  const kindOf = ({ checks }: Action) => checks[0]?.kinds[0];
  const kinds = runners.map(kindOf);
  const hasAlternative = runners.length > 1 && (kinds.includes(undefined) || new Set(kinds).size < kinds.length);
  return hasAlternative ? [] : runners;
}

function seenFromOutside(action: Action, isPromised: boolean): Action {
  if (!action.mask) return action;
  // A check script may well pick its runner with an `if`, as long as the runner's failure gets out.
  const counts =
    isPromised && action.failure !== "unrelated" && (action.mask === "conditional" || action.role === "assertion");
  return counts ? { ...action, zeroProvesSuccess: true, mask: undefined } : { ...action, mask: "script" };
}

/** Takes the last unknown program for the check or, if its status is dropped, a later assertion about what it did. */
function promote(actions: Action[], kind: CheckKind): Action[] {
  const position = actions.findLastIndex(({ role }) => role === "unknown");
  const program = actions[position];
  const assertion = actions
    .slice(position)
    .findLast(({ role, mask, failure }) => role === "assertion" && !mask && failure !== "unrelated");
  const chosen = program?.mask ? (assertion ?? program) : program;
  const checks = [{ name: `${kind} script`, kinds: [kind] }];
  return actions.map((action) => (action === chosen ? { ...action, role: undefined, checks } : action));
}

/** If a script called `test` fails, the tests have not passed, whichever of its steps is at fault. */
function answerFor(action: Action, kind: CheckKind): Action {
  // `tsc` in a script called `typecheck` is set to emit nothing, so it is no build.
  const isOther = (each: CheckKind) => each !== kind && !(kind === "type-check" && each === "build");
  const checks = action.checks.map(({ kinds, ...check }) => ({
    ...check,
    kinds: kinds.includes(kind) ? [kind, ...kinds.filter(isOther)] : kinds,
  }));
  return { ...action, checks, failure: action.failure === "shared" ? "own" : action.failure };
}
