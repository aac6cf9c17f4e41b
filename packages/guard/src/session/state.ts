import type { CheckKind, Entry, PendingCheck, Reducer } from "@canarygate/ledger";
import { advance, type GateState, initialState } from "@canarygate/stop-gate";
import { type Activity, activityAfter, isTurnOpen, NO_ACTIVITY } from "./activity.ts";

const MAX_OPEN = 32;
const MAX_FINDINGS = 200;

interface Asked {
  rule: string;
  path: string;
  call?: string;
}

/** What the hooks need to know of a session's past. It stays small however long the session runs. */
export interface SessionState extends Activity {
  root?: string;
  /** Other work trees of the project that the agent has entered. */
  worktrees: string[];
  gate: GateState;
  /** When this turn began. Absent if the ledger doesn't go back that far. */
  turnAt?: number;
  background: Array<{ task: string; at: number; tree: string; checks: PendingCheck[] }>;
  /** The latest stop, and the settings whose hook judged it. */
  lastStop?: { at: number; entry?: string };
  lastFailure?: { tree: string; failure: string };
  /** When a check of each kind first failed in this turn. */
  failedAt: Partial<Record<CheckKind, number>>;
  /** The findings that the user was asked about, and those whose call then went ahead. */
  asked: Asked[];
  consented: Asked[];
}

const NEW_TURN = { failedAt: {}, asked: [], consented: [], lastFailure: undefined };

export const sessionReducer: Reducer<SessionState> = {
  name: "state-2",
  initial: { ...NO_ACTIVITY, ...NEW_TURN, worktrees: [], gate: initialState, background: [] },
  step: (state, entry) => ({
    ...state,
    gate: advance(state.gate, entry),
    ...activityAfter(entry, state),
    ...consentBy(entry, state),
    ...changeBy(entry, state),
  }),
};

/** A call that was put to the user has run only if they agreed. */
function consentBy(entry: Entry, { asked, consented }: SessionState): Partial<SessionState> {
  if (entry.type === "finding") {
    const { action, rule, path, call } = entry;
    return action === "ask" ? { asked: [...asked, { rule, path, call }].slice(-MAX_FINDINGS) } : {};
  }
  const hasRun = "call" in entry && entry.call !== undefined && !entry.type.endsWith("-started");
  const agreed = hasRun ? asked.filter(({ call }) => call === entry.call) : [];
  return agreed.length > 0 ? { consented: [...consented, ...agreed].slice(-MAX_FINDINGS) } : {};
}

function changeBy(entry: Entry, state: SessionState): Partial<SessionState> {
  const { at } = entry;
  switch (entry.type) {
    case "session":
      return { root: entry.root, worktrees: [], turnAt: undefined };
    case "worktree":
      return { worktrees: [...state.worktrees, entry.root].slice(-MAX_OPEN) };
    case "prompt":
      return isTurnOpen(state) ? {} : { turnAt: at };
    case "background": {
      const { task, tree, checks } = entry;
      return { background: [...state.background, { task, at, tree, checks }].slice(-MAX_OPEN) };
    }
    case "check": {
      const failed = entry.results.filter(({ outcome }) => outcome === "fail" || outcome === "suspect");
      return {
        background: state.background.filter(({ task }) => task !== entry.task),
        lastFailure: entry.failure === undefined ? undefined : { tree: entry.tree, failure: entry.failure },
        failedAt: { ...Object.fromEntries(failed.map(({ kinds }) => [kinds[0], at])), ...state.failedAt },
      };
    }
    case "stop":
      return {
        lastStop: { at, entry: entry.entry },
        ...(entry.verdict.allow && !entry.waiting && { ...NEW_TURN, turnAt: at }),
      };
    default:
      return {};
  }
}
