import type { CheckOutcome, FoundCheck } from "../model/check.ts";
import {
  cleanOutput,
  failuresIn,
  isOpaque,
  isUncompiled,
  mayFallShort,
  type NamedFailure,
  type ReadCheck,
  type Shown,
  shownBy,
} from "./summary.ts";

/** The shell's codes for a program that it could not start. */
const NEVER_RAN = [126, 127];
const BLAME = { own: "fail", shared: "suspect", unrelated: "unknown" } as const;

/** A check with the outcome that each exit status of its command line would give it. It holds none of the command. */
export interface StartedCheck extends ReadCheck {
  ifZero: CheckOutcome;
  otherwise: CheckOutcome;
}

export interface CommandEnd {
  /** Absent if it isn't known. */
  exitCode?: number;
  output: string;
}

export interface CheckEnd {
  outcome: CheckOutcome;
  /** Why the outcome is unknown. `hidden`: neither the status nor the output tells. */
  why?: "hidden" | "empty" | "aborted" | "not-run";
  /** What failed, if the output names all of it. */
  failures?: NamedFailure[];
  /** A linter failed because the code doesn't compile. */
  uncompiled?: true;
}

export function started({ name, kinds, view, scope, zeroProvesSuccess, failure }: FoundCheck): StartedCheck {
  return {
    name,
    kinds,
    view,
    picks: Boolean(scope?.names.length),
    ifZero: zeroProvesSuccess ? "pass" : "unknown",
    otherwise: BLAME[failure],
  };
}

/** How each check of a command line ended. `printed` holds the outcomes that the line printed of its own accord. */
export function outcomesOf(
  checks: readonly StartedCheck[],
  { exitCode, output: raw }: CommandEnd,
  printed: ReadonlyArray<CheckOutcome | undefined> = [],
): CheckEnd[] {
  const output = cleanOutput(raw);
  const statuses = checks.map((check, index) => {
    const byStatus = exitCode === undefined ? "unknown" : exitCode === 0 ? check.ifZero : check.otherwise;
    return printed[index] ?? (NEVER_RAN.includes(exitCode ?? 0) ? "unknown" : byStatus);
  });
  const read = checks.map((check, index) =>
    statuses[index] === "pass" && !mayFallShort(output, check)
      ? "passed"
      : shownBy(output, check, exitCode !== undefined, checks.toSpliced(index, 1)),
  );
  // A failure that a known tool accounts for isn't also that of a script beside it.
  const isExplained = checks.some((check, index) => read[index] === "failed" && !isOpaque(check));
  const shown = checks.map((check, index) => (isExplained && isOpaque(check) ? undefined : read[index]));
  const hasCulprit = shown.includes("failed");
  const ends = checks.map((check, index): CheckEnd => {
    const end = weigh(statuses[index] ?? "unknown", shown[index], hasCulprit);
    const failures = end.outcome === "fail" || end.outcome === "suspect" ? failuresIn(output, check) : [];
    const uncompiled = end.outcome === "fail" && isUncompiled(output, check);
    return { ...end, ...(failures.length > 0 && { failures }), ...(uncompiled && { uncompiled }) };
  });

  // A script's last step can pass only if those before it have, unless it carries on and a filter hides their failure.
  return ends.map((end, index) => {
    const script = checks[index]?.view?.script;
    const last = checks.findLastIndex(({ view }) => view?.script === script);
    const { carriesOn, keeps } = checks[last]?.view ?? {};
    const hasPassed =
      script !== undefined && !(carriesOn && keeps) && end.why === "hidden" && ends[last]?.outcome === "pass";
    return hasPassed ? { outcome: "pass" } : end;
  });
}

/** The exit status settles whatever it can. The output fills in the rest, and tells a wrong call from a failure. */
function weigh(status: CheckOutcome, shown: Shown, hasCulprit: boolean): CheckEnd {
  if (shown === "aborted" && status !== "fail") return { outcome: "unknown", why: shown };
  if (status === "pass" && shown !== "empty") return { outcome: "pass" };
  if (shown === "empty" || shown === "not-run") return { outcome: "unknown", why: shown };
  if (shown === "failed") return { outcome: "fail" };
  if (status === "fail" && !hasCulprit) return { outcome: "fail" };
  if (shown === "passed") return { outcome: "pass" };
  const isSuspect = !hasCulprit && (status === "suspect" || shown === "task-failed");
  return isSuspect ? { outcome: "suspect" } : { outcome: "unknown", why: "hidden" };
}
