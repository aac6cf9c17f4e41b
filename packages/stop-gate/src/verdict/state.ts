import type { CheckKind, CheckResult, Fact } from "@canarygate/ledger";

/** Passes on older trees matter only after a revert, so only the latest are kept. */
const MAX_PASSES = 32;

/** All that a verdict needs to know of the facts so far. */
export interface GateState {
  passes: Array<{ tree: string; kind: CheckKind }>;
  /** The failures of this turn that still stand: the name of a check for each kind. */
  failing: Partial<Record<CheckKind, string>>;
  /** Refusals in this turn. */
  refusals: number;
  /** The tree at the last refusal, until a check is tried. */
  refusedOn?: string;
}

export const initialState: GateState = { passes: [], failing: {}, refusals: 0 };

/** The state after one more fact. Only an allowed stop ends a turn: a prompt may be an interruption. */
export function advance(state: GateState, fact: Fact): GateState {
  switch (fact.type) {
    case "check":
      return fact.results.reduce((soFar, result) => withResult(soFar, result, fact.tree), withAttempt(state));
    case "background":
      return withAttempt(state);
    case "prompt":
      return fact.was === undefined ? state : carryOver(state, fact.was, fact.tree);
    case "stop":
      return fact.verdict.allow
        ? { ...initialState, passes: state.passes }
        : { ...state, refusals: state.refusals + 1, refusedOn: fact.tree };
    default:
      return state;
  }
}

function withAttempt({ refusedOn: _, ...state }: GateState): GateState {
  return state;
}

function withResult(state: GateState, { name, kinds, outcome }: CheckResult, tree: string): GateState {
  if (outcome === "unknown") return state;
  let { passes } = state;
  const failing = { ...state.failing };
  // A pass vouches for every kind that a check covers, but a failure is of its first.
  for (const kind of outcome === "pass" ? kinds : kinds.slice(0, 1)) {
    const others = passes.filter((pass) => pass.tree !== tree || pass.kind !== kind);
    // If this kind has passed on this very tree, another part of the command is the likelier culprit.
    if (outcome === "suspect" && others.length < passes.length) continue;
    passes = outcome === "pass" ? [...others, { tree, kind }] : others;
    if (outcome === "pass") delete failing[kind];
    else failing[kind] = name;
  }
  return { ...state, passes: passes.slice(-MAX_PASSES), failing };
}

/** The user's own edits take nothing from the agent: what held for the tree before them holds after. */
function carryOver(state: GateState, was: string, tree: string): GateState {
  const passes = state.passes.map((pass) => (pass.tree === was ? { ...pass, tree } : pass));
  return { ...state, passes, ...(state.refusedOn === was && { refusedOn: tree }) };
}
