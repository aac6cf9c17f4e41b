import { type GuardEvent, type GuardHost, guardHosts } from "@canarygate/hosts/guard";
import { append, type Fact, fold, sessionFile } from "@canarygate/ledger";
import { guardHome } from "../home.ts";
import type { GuardOptions, Machine } from "../options.ts";
import { projectRoot } from "../paths.ts";
import { loadPolicy, type Policy } from "../policy/policy.ts";
import { type SessionState, sessionReducer } from "./state.ts";

/** A session as it stands, for reading. */
export interface SessionView {
  ledger: string;
  root: string;
  state: SessionState;
  policy: Policy;
  options: Machine;
}

/** A session while one event is handled. */
export interface Session extends SessionView {
  host: GuardHost;
  options: GuardOptions;
  /** How many of the ledger's entries `state` covers. */
  seen: number;
  /** What the event adds to the ledger, once it has been handled. */
  facts: Fact[];
}

export async function openSession(event: GuardEvent, options: GuardOptions): Promise<Session> {
  const ledger = sessionFile(guardHome(options).sessions, event.session);
  const { state, count } = foldOrStartOver(ledger);
  // The agent's `cd` doesn't move the project, but resuming the session elsewhere does.
  const isStart = event.kind === "session-start" && event.fresh;
  const root = state.root === undefined || isStart ? projectRoot(event.cwd) : state.root;
  const facts: Fact[] = root === state.root ? [] : [{ type: "session", host: options.host, root }];
  const policy = await loadPolicy(root, options);
  return { ledger, root, state, policy, options, host: guardHosts[options.host], seen: count, facts };
}

/** Secrets must be refused even where the ledger is out of reach. The fault shows when the event is recorded. */
function foldOrStartOver(ledger: string) {
  try {
    return fold(ledger, sessionReducer);
  } catch {
    return { state: sessionReducer.initial, count: 0 };
  }
}

export function record({ ledger, facts }: Session, hook: string): void {
  append(ledger, facts.length > 0 ? facts : [{ type: "fired" }], { hook });
}
