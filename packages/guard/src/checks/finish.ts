import type { CommandResult, EndedTask } from "@canarygate/hosts/guard";
import { type CheckResult, type PendingCheck, shortDigest } from "@canarygate/ledger";
import { endsOf, type FoundCheck, mayPrintStatus, outcomesOf, started } from "@canarygate/toolchain";
import { disk, projectFiles } from "../machine/disk.ts";
import { awaitStatus, type Session } from "../session/session.ts";
import { fingerprintOf, type Observation, observe } from "../tree/observe.ts";
import { visibility } from "./coverage.ts";
import { timeDoubt, workTreeOfCheck } from "./doubts.ts";
import { backgroundNote, type Doubt, doubtNote, repeatNote } from "./notes.ts";
import type { ShellCall } from "./reading.ts";
import { recordedFailures, recordedScope } from "./recorded-scope.ts";

const RECORDED_PATHS = 50;
const COMPARED_CHARACTERS = 20_000;
/** What differs between two runs that fail alike: durations, times of day and addresses. */
const NOISE = /\b\d{1,9}(\.\d{1,9})?\s?(ms|s|secs?|seconds)\b|duration_ms:? [\d.]+|\d\d:\d\d:\d\d(\.\d+)?|0x[\da-f]+/gi;

export interface FinishedCall extends CommandResult, ShellCall {
  call: string;
  checks: readonly FoundCheck[];
  effects: { formats?: true; job?: string };
}

/** What holds for a check however it ends. */
interface Placed extends Pick<CheckResult, "scope" | "saw"> {
  doubt?: Doubt;
  passCounts: boolean;
  failureCounts: boolean;
}

/** Records the checks of a command that has returned, and says what the agent should know of them. */
export async function finishChecks(finished: FinishedCall, session: Session): Promise<string | undefined> {
  const { call, command, exitCode, output, task, checks, effects } = finished;
  const judged = mayPrintStatus(command, checks, finished)
    ? (await import("./find.ts")).judgeCall(finished, session)
    : endsOf(checks, finished, projectFiles);
  await awaitStatus(session);
  const now = observe(session);
  const { tree } = now;
  const place = placement(call, now, session);
  const names = [...new Set(checks.map(({ name }) => name))].join(" and ");
  if (task !== undefined) {
    const pending = checks.map((check): PendingCheck => {
      const { scope, saw, passCounts } = place(check);
      return { ...started(check), ...(passCounts && { scope, saw }) };
    });
    session.facts.push({ type: "background", call, task, tree, checks: pending });
    return backgroundNote(names);
  }

  const doubts: Array<[name: string, doubt: Doubt]> = [];
  const results = judged.map((check): CheckResult => {
    const { name, kinds, why, mask, failures = [] } = check;
    const { scope, saw, doubt, passCounts, failureCounts } = place(check);
    const outcome = (check.outcome === "pass" ? passCounts : failureCounts) ? check.outcome : "unknown";
    const hidden = exitCode === undefined ? "unreported" : exitCode === 0 ? mask : undefined;
    const reason = outcome === "fail" || outcome === "suspect" ? undefined : why === "hidden" ? hidden : (why ?? doubt);
    if (reason) doubts.push([name, reason]);
    if (outcome === "unknown") return { name, kinds, outcome };
    return {
      name,
      kinds,
      outcome,
      scope,
      ...(outcome === "pass" ? { saw } : { failed: recordedFailures(failures, session) }),
    };
  });
  const paths = now.changed.slice(0, RECORDED_PATHS).map(({ path }) => path);
  const hasFailed = results.some(({ outcome }) => outcome === "fail" || outcome === "suspect");
  const failure = hasFailed
    ? shortDigest(JSON.stringify([command, exitCode, output.slice(-COMPARED_CHARACTERS).replace(NOISE, "")]))
    : undefined;
  session.facts.push({ type: "check", call, tree, results, failure, paths, ...effects });
  const wasSeenToStart = session.state.running.some((each) => each.call === call && each.at > 0);
  const last = wasSeenToStart ? session.state.lastFailure : undefined;
  if (hasFailed) return last?.tree === tree && last.failure === failure ? repeatNote(names) : undefined;
  // One check that counts makes a note on the others needless.
  const [first] = results.filter(({ outcome }) => outcome === "pass").length > doubts.length ? [] : doubts;
  return (
    first && doubtNote(...first, first[1] === "pipe" && (await import("./find.ts")).needsPipefail(finished, session))
  );
}

function placement(call: string, now: Observation, session: Session): (check: FoundCheck) => Placed {
  const start = session.state.running.find((each) => each.call === call);
  const visibleTo = visibility(now, session);
  return (check) => {
    const root = workTreeOfCheck(check, now, session);
    if (root === undefined || !check.scope) {
      return { doubt: check.scope ? "elsewhere" : "unplaced", passCounts: false, failureCounts: false };
    }
    const scope = recordedScope(check.scope, root, session);
    const visible = visibleTo(scope);
    const late = timeDoubt(check, start, now, session);
    // Between two writes, as in `git stash; npm test; git stash pop`, it ran on other files than these.
    const isDetour = late === "later-write" && Boolean(start?.at) && start?.tree === undefined;
    const doubt = late ?? (visible.length === 0 && now.changed.length > 0 ? "unrelated" : undefined);
    return { scope, saw: fingerprintOf(visible), doubt, passCounts: !late, failureCounts: !isDetour };
  };
}

/** A background check counts, for better or worse, only if the files that it could see are those that it began on. */
export function finishInBackground({ task, exitCode, outputFile }: EndedTask, session: Session): void {
  const checks = session.state.background.findLast((each) => each.task === task)?.checks ?? [];
  const now = observe(session);
  const visibleTo = visibility(now, session);
  const output = outputFile === undefined ? undefined : disk.read(outputFile);
  const readable = checks.map((check) => (output === undefined ? { ...check, view: { lost: true as const } } : check));
  const ends = outcomesOf(readable, { exitCode, output: output ?? "" });
  const results = checks.map(({ name, kinds, scope, saw }, index): CheckResult => {
    const isCurrent = scope !== undefined && saw === fingerprintOf(visibleTo(scope));
    return { name, kinds, scope, saw, outcome: (isCurrent && ends[index]?.outcome) || "unknown" };
  });
  session.facts.push({ type: "check", task, tree: now.tree, results });
}
