import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { guardHosts, type HostName } from "@canarygate/hosts/guard";
import { type CheckResult, type Entry, read, type StopVerdict } from "@canarygate/ledger";
import { decide } from "@canarygate/stop-gate";
import { causeOf } from "../machine/faults.ts";
import { guardHome } from "../machine/home.ts";
import type { Machine } from "../machine/options.ts";
import { loadPolicy } from "../policy/policy.ts";
import { variableFaults } from "../policy/variables.ts";
import { reviewTurn } from "../review/stop-facts.ts";
import { sessionReducer } from "../session/state.ts";
import { chooseSession, editedIn, type SessionChoice, type SessionSummary } from "./sessions.ts";
import { readTrust, type TrustState } from "./trust.ts";

const MAX_FAULTS = 5;
const FAULT_AGE_MS = 7 * 24 * 60 * 60 * 1000;

/** Times are in milliseconds since 1970. */
export interface SessionStatus extends SessionSummary {
  /** The files that editing tools wrote, or that a stop found changed. */
  edited: string[];
  results: Array<CheckResult & { at: number }>;
  verdicts: Array<StopVerdict & { at: number }>;
  findings: Array<{ at: number; action: "deny" | "ask"; rule: string; path: string }>;
  /** What a stop would be told now, without the judge. Absent if the work tree can't be read. */
  now?: StopVerdict & { changed: string[] };
  /** When each hook last fired in this session. */
  fired: Array<{ event: string; at?: number }>;
}

export interface GuardStatus {
  session?: SessionStatus;
  config: TrustState;
  /** The guard's own latest faults, on each of which it allowed. One with no time stands now. */
  faults: Array<{ at?: number; hook?: string; cause: string }>;
}

export async function guardStatus(options: SessionChoice): Promise<GuardStatus> {
  const config = await readTrust(options);
  const variables = variableFaults(config.root, options).map((cause) => ({ cause }));
  const faults = [...loggedFaults(options), ...standingFaults(options), ...variables];
  const summary = chooseSession(options);
  if (!summary) return { config, faults };
  const { entries } = read(summary.file);
  const session = { ...summary, ...historyOf(entries, summary) };
  try {
    return { session: { ...session, now: await stopNow(entries, summary, options) }, config, faults };
  } catch (error) {
    return { session, config, faults: [...faults, { cause: causeOf(error) }] };
  }
}

function historyOf(entries: readonly Entry[], { host }: SessionSummary) {
  const events = guardHosts[host as HostName]?.subscriptions ?? [];
  return {
    edited: editedIn(entries),
    results: entries.flatMap((entry) =>
      entry.type === "check" ? entry.results.map((each) => ({ at: entry.at, ...each })) : [],
    ),
    verdicts: entries.filter((entry) => entry.type === "stop").map(({ at, verdict }) => ({ at, ...verdict })),
    findings: entries
      .filter((entry) => entry.type === "finding")
      .map(({ at, action, rule, path }) => ({ at, action, rule, path })),
    fired: events.map(({ event }) => ({ event, at: entries.findLast(({ hook }) => hook === event)?.at })),
  };
}

async function stopNow(entries: readonly Entry[], { file, root }: SessionSummary, options: Machine) {
  if (root === undefined || !existsSync(root)) return undefined;
  const state = entries.reduce(sessionReducer.step, sessionReducer.initial);
  const view = { ledger: file, root, state, policy: await loadPolicy(root, options), options };
  const { facts, now } = await reviewTurn(view);
  return { ...decide(state.gate, facts), changed: now.changed.map(({ path }) => path) };
}

function loggedFaults(machine: Machine): GuardStatus["faults"] {
  return read(guardHome(machine).faults)
    .entries.filter((entry) => entry.type === "fault")
    .filter(({ at }) => Date.now() - at < FAULT_AGE_MS)
    .slice(-MAX_FAULTS)
    .map(({ at, hook, cause }) => ({ at, hook, cause }));
}

/** A hook can't log that it can't write. */
function standingFaults(machine: Machine): GuardStatus["faults"] {
  let folder = guardHome(machine).sessions;
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  const fault = (why: string) => [{ cause: `the ledger can't be written, so no stop is refused: ${folder} ${why}` }];
  if (!statSync(folder).isDirectory()) return fault("is not a folder");
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return fault("is read-only");
  }
  const { blocks, bavail } = statfsSync(folder);
  return blocks > 0 && bavail === 0 ? fault("is on a full disk") : [];
}
