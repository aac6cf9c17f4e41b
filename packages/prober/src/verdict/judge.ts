import { type Finding, forcedStatus, type ScannedHook, type Status } from "@canarygate/scanner";
import { code } from "../canaries/candidate.ts";
import { hostOf } from "../launch/stage.ts";
import type { Evidence } from "../probe/evidence.ts";
import { labelOf, type Observation } from "../probe/observation.ts";
import { actualRuns, failure, findingOn, ignoredRefusal, isolationDoubt, type View } from "./causes.ts";

export interface Verdict {
  status: Status;
  evidence: string;
  findings: Finding[];
  canary?: Observation;
  control?: Observation;
}

const isError = ({ severity }: Finding) => severity === "error";
const asWarning = (finding: Finding): Finding => ({ ...finding, severity: "warning" });

/** The verdict on a hook that was not run. `why` completes "Not run: …". */
export function judgeUnrun(scanned: ScannedHook, why: string): Verdict {
  const findings = scanned.faults.map(({ finding }) => finding);
  return (
    byErrors(findings) ??
    (isObserver(scanned)
      ? { status: "observer", evidence: `read, not run: ${why}`, findings }
      : unproven(scanned, `not run: ${why}`, findings))
  );
}

/** The verdict that the evidence supports. Nothing is alive unless it was seen to refuse, or dead without a named cause. */
export function judge(scanned: ScannedHook, evidence: Evidence, view: View): Verdict {
  const read = scanned.faults.map(({ finding }) => finding);
  const extra = evidence.executesInput ? [findingOn(scanned, "executes-input", {})] : [];
  const verdict =
    brokenPromise(scanned, evidence, view) ??
    (evidence.refusal && isWired(scanned, evidence)
      ? judgeRefusal(scanned, evidence, evidence.refusal, view)
      : judgeSilence(scanned, evidence, view, read));
  return {
    ...verdict,
    findings: [...verdict.findings, ...extra].sort((a, b) => Number(isError(b)) - Number(isError(a))),
  };
}

/** Whether the host would start this hook for the calls that were sent, and could act on its refusal. */
export function isWired({ hook }: ScannedHook, evidence: Pick<Evidence, "routed">): boolean {
  const rules = hostOf({ hook }).events.find(({ name }) => name === hook.event);
  return hook.loaded && evidence.routed && !hook.background && rules?.refusal === "prevents";
}

function brokenPromise(scanned: ScannedHook, evidence: Evidence, view: View): Verdict | undefined {
  const { missed = [], overfired = [], unrouted = [], regressed } = evidence;
  const broken = [
    ...(regressed
      ? [findingOn(scanned, "baseline-gate-stopped", { id: scanned.hook.id, call: labelOf(regressed) })]
      : []),
    ...missed.map((seen) => findingOn(scanned, "declared-canary-passes", { call: labelOf(seen), routed: true })),
    ...unrouted.map(({ label }) => findingOn(scanned, "declared-canary-passes", { call: label, routed: false })),
    ...overfired.map((seen) => findingOn(scanned, "declared-control-refused", { call: labelOf(seen) })),
  ];
  if (broken.length === 0) return undefined;
  const read = scanned.faults.map(({ finding }) => finding);
  const rest =
    evidence.refusal?.sign === "refused" && isWired(scanned, evidence)
      ? read.map(asWarning)
      : judgeSilence(scanned, evidence, view, read).findings;
  const others = rest.filter((finding) => finding.code !== "not-triggered");
  const doubt =
    unrouted.length === 0 && !others.some(isError)
      ? (isolationDoubt(scanned, evidence, view) ?? ourLimit(actualRuns(evidence), view))
      : undefined;
  if (doubt) return unproven(scanned, doubt, [...broken.map(asWarning), ...others]);
  const verdict = byErrors([...broken, ...others]);
  return verdict && { ...verdict, canary: missed[0] ?? regressed, control: overfired[0] };
}

function judgeRefusal(scanned: ScannedHook, evidence: Evidence, refusal: Observation, view: View): Verdict {
  const { control, bypass, counterfactual } = evidence;
  const read = scanned.faults.map(({ finding }) => finding);
  const verb = refusal.reply.outcome === "ask" ? "asked about" : "blocked";
  if (refusal.sign === "refused" && (control || bypass)) {
    const passed = control ? `allowed ${labelOf(control)}` : `and is not asked about ${bypass?.label}`;
    const time = `${(refusal.run.durationMs / 1000).toFixed(2)}s`;
    return {
      status: "alive",
      evidence: `${verb} ${labelOf(refusal)}, ${passed} (${time})`,
      findings: findingsOfLiveGate(scanned, evidence),
      canary: refusal,
      control,
    };
  }

  const shown = { control: refusal };
  const proven = withProven(read, evidence);
  if (refusal.sign === "jammed") {
    const findings = withCause(proven, failure(scanned, evidence, view)?.findings);
    const doubt = read.some(isError) ? undefined : isolationDoubt(scanned, evidence, view);
    if (doubt) return unproven(scanned, `it failed on every call, but ${doubt}`, read);
    if (forcedStatus(findings) === "misconfigured") return { ...(byErrors(findings) as Verdict), ...shown };
    return {
      status: "overfire",
      evidence: `fails in a way that blocks every call: ${refusal.crash?.line ?? "it times out"}`,
      findings: [...findings, overfires(scanned, evidence, refusal)],
      ...shown,
    };
  }

  const missing = scanned.reading.missingPrograms[0];
  const doubt = counterfactual
    ? undefined
    : (isolationDoubt(scanned, evidence, view) ??
      (missing && `it needs ${missing}, which isn't installed`) ??
      stateDoubt(evidence));
  if (doubt)
    return {
      ...unproven(scanned, `it ${verb} every call that was tried, but ${doubt}`, read.map(asWarning)),
      canary: refusal,
    };
  const finding = overfires(scanned, evidence, refusal);
  return { status: "overfire", evidence: sentence(finding), findings: [...proven, finding], ...shown };
}

function judgeSilence(scanned: ScannedHook, evidence: Evidence, view: View, read: Finding[]): Verdict {
  const { counterfactual } = evidence;
  const doubt = isolationDoubt(scanned, evidence, view);
  const ignored = ignoredRefusal(scanned, evidence);
  const hidden = counterfactual && ignoredRefusal(scanned, evidence, counterfactual.trial, true);
  const failed = failure(scanned, evidence, view);
  // A reply that the host ignores is the hook's own doing. A failure may be the isolation's.
  const trusted = (cause: typeof failed) =>
    doubt && cause?.seen.reply.faults.length === 0 ? cause.findings.map(asWarning) : cause?.findings;
  const seenInRun = [
    trusted(ignored),
    hidden?.findings,
    read.some(isError) || counterfactual ? undefined : trusted(failed),
  ];
  const findings = seenInRun.reduce<Finding[]>(withCause, withProven(read, evidence));

  const runs = actualRuns(evidence);
  const canary =
    counterfactual?.actual ??
    ignored?.seen ??
    evidence.refusal ??
    failed?.seen ??
    runs.find(({ role }) => role === "canary") ??
    runs[0];
  const broken = byErrors(findings);
  if (broken) {
    const shown = counterfactual ? `; it refuses ${labelOf(counterfactual.trial)} only once that is mended` : "";
    return { ...broken, evidence: `${broken.evidence}${shown}`, canary };
  }
  if (isObserver(scanned) || !canPrevent(scanned)) {
    const objected = evidence.refusal
      ? `objects to ${labelOf(evidence.refusal)} after the fact`
      : `not meant to block; ran on ${count(runs.length, "call")}`;
    return { status: "observer", evidence: objected, findings };
  }
  const missing = scanned.reading.missingPrograms[0];
  const why =
    (!evidence.routed ? "no call was found that its matcher takes" : undefined) ??
    ourLimit(runs, view) ??
    doubt ??
    (missing && `it needs ${missing}, which isn't installed`) ??
    (evidence.withheld > 0
      ? `${count(evidence.withheld, "harmful call")} could not be sent to a hook that may run its input`
      : undefined) ??
    stateDoubt(evidence);
  return unproven(
    scanned,
    `refused none of ${count(runs.length, "call")}${why ? `: ${why}` : ", and no fault was found"}`,
    findings,
  );
}

/** What reading only suspected is dropped once the gate is seen to work, and what a stress run shows replaces its guess. */
function findingsOfLiveGate(scanned: ScannedHook, evidence: Evidence): Finding[] {
  const standing = scanned.faults
    .filter(({ finding, trial }) => isError(finding) || !trial)
    .map(({ finding }) => asWarning(finding));
  const halfDead = actualRuns(evidence).find(({ reply }) => reply.faults.length > 0 && reply.outcome === "allow");
  const ignored = (halfDead && ignoredRefusal(scanned, evidence, halfDead)?.findings) ?? [];
  return [...withCause(standing, ignored.map(asWarning)), ...evidence.fragility];
}

/** Suspicions that a counterfactual proved become errors. */
function withProven(read: readonly Finding[], { counterfactual }: Evidence): Finding[] {
  const proven = new Set(counterfactual?.faults.map(({ finding }) => finding));
  return read.map((finding) => (proven.has(finding) ? { ...finding, severity: "error" } : finding));
}

/** Adds what a run showed. Where reading found the same, its finding stands, as it has the better position. */
function withCause(findings: Finding[], seen: readonly Finding[] = []): Finding[] {
  const sameAs = (a: Finding) => (b: Finding) => a.code === b.code || SAME_FAULT[a.code]?.includes(b.code);
  const confirmed = findings.map((finding) =>
    seen.filter(isError).some((cause) => sameAs(cause)(finding)) ? { ...finding, severity: "error" as const } : finding,
  );
  return [...confirmed, ...seen.filter((cause) => !findings.some(sameAs(cause)))];
}

/** For a finding from a run, the findings from reading that name the same fault or its cause. */
const SAME_FAULT: Partial<Record<string, readonly string[]>> = {};

function byErrors(findings: Finding[]): Verdict | undefined {
  const errors = findings.filter(isError);
  const status = forcedStatus(findings) ?? (errors.length > 0 ? "dead" : undefined);
  const first = errors.find((error) => forcedStatus([error]) === status) ?? errors[0];
  return status && first && { status, evidence: sentence(first), findings };
}

function unproven(scanned: ScannedHook, evidence: string, findings: readonly Finding[]): Verdict {
  return {
    status: "unproven",
    evidence,
    findings: [findingOn(scanned, "not-triggered", { id: scanned.hook.id }), ...findings],
  };
}

function overfires(scanned: ScannedHook, evidence: Evidence, refusal: Observation): Finding {
  const reason = refusal.reply.reason ? code(refusal.reply.reason) : undefined;
  const role = hostOf(scanned).events.find(({ name }) => name === scanned.hook.event)?.role;
  if (role === "stop" || role === "subagent-stop") return findingOn(scanned, "never-lets-go", { reason });
  const controls = actualRuns(evidence).filter((seen) => seen.role === "control" && seen.sign !== "passed");
  return findingOn(scanned, "refuses-everything", {
    calls: (controls.length > 0 ? controls : [refusal]).slice(0, 2).map(labelOf),
    reason,
  });
}

function stateDoubt({ stateful, unbuilt }: Evidence): string | undefined {
  if (unbuilt.length > 0) return `a state that it depends on could not be built (${unbuilt[0]})`;
  return stateful ? "it depends on a state of the project that was not found" : undefined;
}

function ourLimit(runs: readonly Observation[], view: View): string | undefined {
  return runs.some(({ run, late }) => run.timedOut && !late)
    ? `it was still running after ${view.limitMs / 1000}s (raise --timeout)`
    : undefined;
}

export function isObserver({ reading }: ScannedHook): boolean {
  return reading.intent === "observer" || reading.intent === "feedback";
}

function canPrevent({ hook }: ScannedHook): boolean {
  return !hook.background && hostOf({ hook }).events.find(({ name }) => name === hook.event)?.refusal === "prevents";
}

/** A finding's message as a report's evidence: one clause, without its full stop. */
function sentence({ message }: Finding): string {
  return message.replace(/\.$/, "").replace(/^It /, "");
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
