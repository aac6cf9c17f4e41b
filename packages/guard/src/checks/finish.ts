import type { CommandResult } from "@canarygate/hosts/guard";
import { shortDigest } from "@canarygate/ledger";
import type { FoundCheck } from "@canarygate/toolchain";
import type { Session } from "../session/session.ts";
import { observe } from "../tree/observe.ts";
import { type ShellCall, wantsPipefail } from "./find.ts";
import { backgroundNote, doubtNote, PIPEFAIL_HINT, repeatNote, unreportedNote } from "./notes.ts";
import { assess, resultOf } from "./outcomes.ts";

const COMPARED_CHARACTERS = 20_000;
/** What differs between two runs that fail alike: durations, times of day and addresses. */
const NOISE = /\b\d{1,9}(\.\d{1,9})?\s?(ms|s|secs?|seconds)\b|duration_ms:? [\d.]+|\d\d:\d\d:\d\d(\.\d+)?|0x[\da-f]+/gi;

export interface FinishedCall extends CommandResult, ShellCall {
  call: string;
  checks: readonly FoundCheck[];
}

/** Records the checks of a command that has returned, and says what the agent should know of them. */
export function finishChecks(finished: FinishedCall, session: Session): string | undefined {
  const { call, command, exitCode, output, task } = finished;
  const now = observe(session);
  const { tree } = now;
  const start = session.state.running.find((each) => each.call === call);
  const checks = finished.checks.map((check) => assess(check, start, now, session));
  const names = [...new Set(checks.map(({ name }) => name))].join(" and ");
  const doubt = doubtNote(checks);
  const advice = doubt && wantsPipefail(finished, session) ? `${doubt} ${PIPEFAIL_HINT}` : doubt;

  if (task !== undefined) {
    session.facts.push({ type: "background", task, tree, checks: checks.map(({ doubt: _, ...check }) => check) });
    return advice ?? backgroundNote(names);
  }
  const results = checks.map((check) => resultOf(check, exitCode));
  const hasFailed = results.some(({ outcome }) => outcome === "fail" || outcome === "suspect");
  if (!hasFailed) {
    session.facts.push({ type: "check", call, tree, results });
    return advice ?? (exitCode === undefined ? unreportedNote(names) : undefined);
  }
  const failure = shortDigest(
    JSON.stringify([command, exitCode, output.slice(-COMPARED_CHARACTERS).replace(NOISE, "")]),
  );
  session.facts.push({ type: "check", call, tree, results, failure });
  const last = session.state.lastFailure;
  return last?.tree === tree && last.failure === failure ? repeatNote(names) : undefined;
}
