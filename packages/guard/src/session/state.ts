import type { Entry, PendingCheck, Reducer } from "@canarygate/ledger";
import { advance, type GateState, initialState } from "@canarygate/stop-gate";

const MAX_TOUCHED = 200;
const MAX_OPEN = 32;

/** What the hooks need to know of a session's past. It stays small however long the session runs. */
export interface SessionState {
  root?: string;
  /** Other work trees of the project that the agent has entered. */
  worktrees: string[];
  gate: GateState;
  /** The files that the agent is known to have edited in this turn, and when it last did. */
  touched: Array<{ path: string; at: number }>;
  /** When a shell command last ended in this turn. */
  commandAt?: number;
  running: Array<{ call: string; at: number; tree?: string }>;
  background: Array<{ task: string; tree: string; checks: PendingCheck[] }>;
  lastFailure?: { tree: string; failure: string };
}

export const sessionReducer: Reducer<SessionState> = {
  name: "state-1",
  initial: { worktrees: [], gate: initialState, touched: [], running: [], background: [] },
  step: (state, entry) => ({ ...state, gate: advance(state.gate, entry), ...changeBy(entry, state) }),
};

function changeBy(entry: Entry, state: SessionState): Partial<SessionState> {
  const { at } = entry;
  switch (entry.type) {
    case "session":
      return { root: entry.root, worktrees: [] };
    case "worktree":
      return { worktrees: [...state.worktrees, entry.root].slice(-MAX_OPEN) };
    case "edit":
      return { touched: touch(state, entry.paths, at) };
    case "command":
      return { commandAt: at };
    case "check-started": {
      const others = state.running.filter(({ call }) => call !== entry.call);
      return { running: [...others, { call: entry.call, at, tree: entry.tree }].slice(-MAX_OPEN) };
    }
    case "background": {
      const { task, tree, checks } = entry;
      return { commandAt: at, background: [...state.background, { task, tree, checks }].slice(-MAX_OPEN) };
    }
    case "check":
      return {
        // A task may end long after the agent has fallen idle.
        commandAt: entry.task === undefined ? at : state.commandAt,
        running: state.running.filter(({ call }) => call !== entry.call),
        background: state.background.filter(({ task }) => task !== entry.task),
        lastFailure: entry.failure === undefined ? undefined : { tree: entry.tree, failure: entry.failure },
      };
    case "stop": {
      if (entry.verdict.allow) return { touched: [], commandAt: undefined, lastFailure: undefined };
      const unknown = entry.paths.filter((path) => !state.touched.some((each) => each.path === path));
      return { touched: touch(state, unknown, 0) };
    }
    default:
      return {};
  }
}

function touch({ touched }: SessionState, paths: readonly string[], at: number): SessionState["touched"] {
  const others = touched.filter(({ path }) => !paths.includes(path));
  return [...others, ...paths.map((path) => ({ path, at }))].slice(-MAX_TOUCHED);
}
