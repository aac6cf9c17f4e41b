import type { Entry } from "@canarygate/ledger";

const MAX_TOUCHED = 200;
const MAX_OPEN = 32;
const MAX_SPANS = 64;
/** What a check didn't pass on is held against the agent even if it was saved just before the check began. */
const DOUBT_MS = 2000;

/** From when to when, in milliseconds since 1970. */
export type Span = [from: number, to: number];

/** What the agent has done in this turn that could have changed a file. */
export interface Activity {
  /** The files that it is known to have changed, and when it last did. */
  touched: Array<{ path: string; at: number }>;
  /** The times during which its commands ran. */
  spans: Span[];
  /** Its commands that have yet to return. */
  running: Array<{ call: string; at: number; tree?: string; writes?: string[] }>;
  /** What its commands left running. Those that the host reports on outlast the turn. */
  jobs: Array<{ job: string; at: number }>;
  /** What the passes saw that came after the last of all these. */
  latestPasses: string[];
}

export const NO_ACTIVITY: Activity = { touched: [], spans: [], running: [], jobs: [], latestPasses: [] };

export const isTurnOpen = ({ touched, spans }: Activity): boolean => touched.length + spans.length > 0;

export const isIdle = (activity: Activity): boolean =>
  !isTurnOpen(activity) && activity.running.length + activity.jobs.length === 0;

export function activityAfter(entry: Entry, state: Activity): Partial<Activity> {
  const { at } = entry;
  switch (entry.type) {
    case "edit":
      return { ...touch(state, entry.paths, at), latestPasses: [] };
    case "command-started":
    case "check-started": {
      const { call, writes } = entry;
      const started = { call, at, writes, tree: "tree" in entry ? entry.tree : undefined };
      const running = [...state.running.filter((other) => other.call !== call), started];
      return { running: running.slice(-MAX_OPEN), latestPasses: [] };
    }
    case "command":
    case "background":
      return entry.call === undefined ? {} : ended(state, entry.call, at, "job" in entry ? entry.job : undefined, 0);
    case "check": {
      const passes = entry.results.filter(({ outcome }) => outcome === "pass");
      const doubt = passes.length < entry.results.length ? DOUBT_MS : 0;
      const after = entry.call === undefined ? state : ended(state, entry.call, at, entry.job, doubt);
      const { running, jobs } = after;
      return { running, jobs, ...confirm(after, entry.paths), latestPasses: passes.flatMap(({ saw }) => saw ?? []) };
    }
    case "job-ended": {
      const spans = state.jobs.filter(({ job }) => job === entry.job).map((job): Span => [job.at, at]);
      const jobs = state.jobs.filter(({ job }) => job !== entry.job);
      // The job outlasted the passes so far, so what has changed since them may be its doing.
      return { jobs, spans: bounded([...state.spans, ...spans]), latestPasses: [] };
    }
    // A command that hasn't returned by the user's next prompt was denied, and never ran.
    case "prompt":
      return { running: [] };
    case "stop":
      if (!entry.verdict.allow || entry.waiting) return confirm(state, entry.paths);
      return { ...NO_ACTIVITY, jobs: state.jobs.filter(({ job }) => job !== "&") };
    default:
      return {};
  }
}

/** A command whose start wasn't seen may have run all along. */
function ended(state: Activity, call: string, at: number, job: string | undefined, doubt: number): Activity {
  const { at: start = 0, writes = [] } = state.running.find((each) => each.call === call) ?? {};
  const { touched, spans } = touch(state, writes, start);
  return {
    touched,
    spans: bounded([...spans, [start - doubt, at]]),
    running: state.running.filter((each) => each.call !== call),
    jobs: job === undefined ? state.jobs : [...state.jobs, { job, at }].slice(-MAX_OPEN),
    latestPasses: [],
  };
}

/** Files that were once found to be the agent's stay so, whoever saves them next. */
function confirm(state: Activity, paths: readonly string[] = []): Pick<Activity, "touched" | "spans"> {
  const unknown = paths.filter((path) => !state.touched.some((each) => each.path === path));
  return touch(state, unknown, 0);
}

function touch({ touched, spans }: Activity, paths: readonly string[], at: number) {
  const all = [...touched.filter(({ path }) => !paths.includes(path)), ...paths.map((path) => ({ path, at }))];
  // The files that no longer fit are still known by their times.
  const dropped = all.slice(0, -MAX_TOUCHED).map((each) => each.at);
  const earlier: Span[] = dropped.length > 0 ? [[0, Math.max(...dropped)]] : [];
  return { touched: all.slice(-MAX_TOUCHED), spans: bounded([...earlier, ...spans]) };
}

/** The oldest spans become one. */
function bounded(spans: Span[]): Span[] {
  if (spans.length <= MAX_SPANS) return spans;
  const oldest = spans.slice(0, 1 - MAX_SPANS).flat();
  return [[Math.min(...oldest), Math.max(...oldest)], ...spans.slice(1 - MAX_SPANS)];
}
