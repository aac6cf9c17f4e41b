import type { CheckKind, CheckResult, Fact } from "@canarygate/ledger";
import { afterPass, type Failure, isAsWide, pathsOf } from "./width.ts";

/** Passes on older trees matter only after a revert, so only the latest are kept. */
const MAX_PASSES = 32;
const MAX_FAILURES = 32;

export type Pass = Pick<CheckResult, "scope" | "saw"> & { tree: string; kind: CheckKind };

/** All that a verdict needs to know of the facts so far. */
export interface GateState {
  passes: Pass[];
  /** The failures of this turn that still stand. */
  failing: Failure[];
  /** Refusals in this turn. */
  refusals: number;
  /** The tree at the last refusal, until a check is tried. */
  refusedOn?: string;
}

export const initialState: GateState = { passes: [], failing: [], refusals: 0 };

/** The state after one more fact. Only an allowed stop ends a turn: a prompt may be an interruption. */
export function advance(state: GateState, fact: Fact): GateState {
  switch (fact.type) {
    case "check":
      return fact.results.reduce(
        (soFar, result) => withResult(soFar, result, fact.tree),
        withAttempt(fact.formats ? formatted(state) : state),
      );
    case "command":
      return fact.formats ? formatted(state) : state;
    case "background":
      return withAttempt(state);
    case "prompt":
      return fact.was === undefined ? state : carryOver(state, fact.was, fact.tree);
    case "stop":
      if (!fact.verdict.allow) return { ...state, refusals: state.refusals + 1, refusedOn: fact.tree };
      // What a pass saw is measured from the start of its turn, and means nothing in the next.
      return fact.waiting
        ? { ...state, refusals: 0 }
        : { ...initialState, passes: state.passes.filter(({ saw }) => !saw) };
    default:
      return state;
  }
}

/** The failures that stand, given the paths that no longer exist. */
export function standingFailures({ failing }: GateState, removed: readonly string[] = []): Failure[] {
  return failing.filter((failure) => !pathsOf(failure).every((path) => removed.includes(path)));
}

function withAttempt({ refusedOn: _, ...state }: GateState): GateState {
  return state;
}

/** A formatter mends what a check of the formatting found. */
function formatted(state: GateState): GateState {
  return { ...state, failing: state.failing.filter(({ scope }) => !scope?.family?.startsWith("format")) };
}

function withResult(state: GateState, result: CheckResult, tree: string): GateState {
  const { name, kinds, outcome, scope, saw, failed } = result;
  if (outcome === "unknown") return state;
  let { passes, failing } = state;
  // A pass vouches for every kind that a check covers, but a failure is of its first.
  for (const kind of outcome === "pass" ? kinds : kinds.slice(0, 1)) {
    const isAlike = (pass: Pass) => pass.tree === tree && pass.kind === kind;
    // If as much has passed on this very tree, another part of the command is the likelier culprit.
    if (outcome === "suspect" && passes.some((pass) => isAlike(pass) && isAsWide(pass.scope, scope))) continue;
    passes = passes.filter((pass) => !isAlike(pass) || JSON.stringify(pass.scope) !== JSON.stringify(scope));
    if (outcome === "pass") {
      if (!scope || kind === kinds[0]) passes.push({ tree, kind, ...(scope && { scope, saw }) });
      failing = failing.flatMap((failure) => (failure.kind === kind ? afterPass(failure, scope) : failure));
    } else {
      // The latest run of the same check says what still fails.
      const others = failing.filter((failure) => failure.kind !== kind || !isAsWide(scope, failure.scope));
      failing = [...others, { kind, name, ...(scope && { scope }), ...(failed && { failed }) }];
    }
  }
  return { ...state, passes: passes.slice(-MAX_PASSES), failing: failing.slice(-MAX_FAILURES) };
}

/** The user's own edits take nothing from the agent: what held for the tree before them holds after. */
function carryOver(state: GateState, was: string, tree: string): GateState {
  const passes = state.passes.map((pass) => (pass.tree === was ? { ...pass, tree } : pass));
  return { ...state, passes, ...(state.refusedOn === was && { refusedOn: tree }) };
}
