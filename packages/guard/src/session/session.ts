import { isWithin, realPath } from "@canarygate/files";
import { type GuardEvent, type GuardHost, guardHosts } from "@canarygate/hosts/guard";
import { append, type Fact, fold, sessionFile } from "@canarygate/ledger";
import { GuardFault } from "../machine/faults.ts";
import { guardHome } from "../machine/home.ts";
import type { GuardOptions, Machine } from "../machine/options.ts";
import { projectRoot } from "../machine/paths.ts";
import { loadPolicy, type Policy } from "../policy/policy.ts";
import { type SessionState, sessionReducer } from "./state.ts";

/** A session as it stands, for reading. */
export interface SessionView {
  ledger: string;
  root: string;
  state: SessionState;
  policy: Policy;
  options: Machine;
  /** What `git status` has said of the root during this event, if it has been asked. */
  status?: string;
}

/** A session while one event is handled. */
export interface Session extends SessionView {
  host: GuardHost;
  options: GuardOptions;
  /** When the event came in, in milliseconds since 1970. */
  at: number;
  /** How many of the ledger's entries `state` covers. */
  seen: number;
  /** What the event adds to the ledger, once it has been handled. */
  facts: Fact[];
}

export async function openSession(event: GuardEvent, options: GuardOptions): Promise<Session> {
  const ledger = sessionFile(guardHome(options).sessions, event.session);
  const at = options.earlyStatus?.at ?? Date.now();
  const { state, count } = event.kind === "before-tool" ? foldOrStartOver(ledger) : fold(ledger, sessionReducer);
  // The agent's `cd` doesn't move the project, but resuming the session elsewhere does.
  const isStart = event.kind === "session-start" && event.fresh;
  const known = isStart && !isWithin(state.root ?? "", realPath(event.cwd)) ? undefined : state.root;
  const root = known ?? projectRoot(event.cwd);
  const facts: Fact[] = root === state.root ? [] : [{ type: "session", host: options.host, root }];
  const policy = await loadPolicy(root, options);
  return { ledger, root, state, policy, options, host: guardHosts[options.host], at, seen: count, facts };
}

/** Secrets must be refused even where the ledger is out of reach. Other events report the fault. */
function foldOrStartOver(ledger: string) {
  try {
    return fold(ledger, sessionReducer);
  } catch {
    return { state: sessionReducer.initial, count: 0 };
  }
}

/** Waits for the status that was started early, if there is one. Call it just before the work tree is read. */
export async function awaitStatus(session: Session): Promise<void> {
  const early = session.options.earlyStatus;
  if (early?.root !== session.root) return;
  const { output, timedOut } = await early.result;
  if (timedOut) throw new GuardFault("git status failed with ETIMEDOUT");
  session.status = output;
}

export function record({ ledger, facts, at }: Session, hook: string): void {
  append(ledger, facts.length > 0 ? facts : [{ type: "fired" }], { at, hook });
}
