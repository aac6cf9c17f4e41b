import { code } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { hostOf, labelOf, type Observation } from "@canarygate/launch";
import { forcedStatus, ruleOf } from "@canarygate/scanner";
import { findingOn } from "@canarygate/search";
import { failure, ignoredRefusal } from "./causes.ts";
import { isolationDoubt, networkDoubt, programDoubt, stateDoubt, timeDoubt } from "./doubts.ts";
import { asWarning, findingsRead, holdsForGate, isError, withSeen } from "./findings.ts";
import { actualRuns, asEvidence, byErrors, type Case, unproven, type Verdict, withClause } from "./verdict.ts";

/** The verdict on a hook that the host would heed, and that blocked a call. */
export function judgeRefusal(facts: Case, refusal: Observation): Verdict {
  const { scanned, evidence } = facts;
  const { control, bypass, counterfactual, mishap } = evidence;
  if (refusal.sign === "jammed") return judgeJam(facts, refusal);
  const refused = refusal.reply.outcome === "ask" ? "asked about" : "blocked";
  const doubted = (why: string) => ({
    ...unproven(scanned, why, findingsRead(scanned).map(asWarning)),
    canary: refusal,
  });

  if (mishap) return doubted(`it ${refused} ${labelOf(refusal)}, but only because ${mishap}`);
  if (control || bypass) {
    const passed = control ? `allowed ${labelOf(control)}` : `and is not asked about ${bypass?.label}`;
    const sentence = `${refused} ${labelOf(refusal)}, ${passed} (${(refusal.run.durationMs / 1000).toFixed(2)}s)`;
    return { status: "alive", evidence: sentence, findings: findingsOfLiveGate(facts), canary: refusal, control };
  }

  if (evidence.lack)
    return doubted(`it ${refused} every call that was tried, and let one through only with a made-up ${evidence.lack}`);
  const doubt = counterfactual
    ? undefined
    : (isolationDoubt(facts) ??
      networkDoubt(facts) ??
      programDoubt(scanned.reading.missingPrograms[0]) ??
      (scanned.reading.alwaysRefuses
        ? undefined
        : (timeDoubt(facts) ?? stateDoubt(facts, scanned.reading.judgesState))));
  if (doubt) return doubted(`it ${refused} every call that was tried, but ${doubt}`);
  const finding = overfiring(facts, refusal);
  return {
    status: "overfire",
    evidence: asEvidence(finding),
    findings: [...findingsRead(scanned, evidence), finding],
    control: refusal,
  };
}

/** Every call is blocked, but by the hook's failure. */
function judgeJam(facts: Case, jam: Observation): Verdict {
  const { scanned, evidence } = facts;
  const read = findingsRead(scanned, evidence);
  const isExplained = read.some(isError);
  const doubt = isExplained ? undefined : isolationDoubt(facts);
  if (doubt) return unproven(scanned, `it failed on every call, but ${doubt}`, read);

  const findings = withSeen(read, isExplained ? [] : failure(facts)?.findings);
  const broken = forcedStatus(findings) === "misconfigured" ? byErrors(findings) : undefined;
  if (broken) {
    const isUnsaid = isExplained || !findings.some(({ code }) => code === "fails-to-start");
    const sentence = isUnsaid ? withClause(broken.evidence, "that failure blocks every call") : broken.evidence;
    return { ...broken, evidence: sentence, control: jam };
  }
  const sentence = `fails in a way that blocks every call: ${jam.crash?.line ?? "it times out"}`;
  return { status: "overfire", evidence: sentence, findings: [...findings, overfiring(facts, jam)], control: jam };
}

/** What reading only suspected is dropped once the gate is seen to work. A branch that the host ignores is a warning. */
function findingsOfLiveGate(facts: Case): Finding[] {
  const { scanned, evidence } = facts;
  const standing = scanned.faults
    .filter(({ finding, experiment }) => isError(finding) || !experiment || ruleOf(finding).effect === "none")
    .map(({ finding }) => finding)
    .filter((finding) => finding.code !== "never-blocks" && holdsForGate(finding));
  const halfDead = actualRuns(evidence).find(
    (seen) =>
      seen.reply.faults.length > 0 &&
      seen.sign === "passed" &&
      !evidence.rules.some(({ cause }) => cause?.kind === "reply"),
  );
  return withSeen(standing, halfDead && ignoredRefusal(facts, halfDead, true)).map(asWarning);
}

function overfiring({ scanned, evidence }: Case, refusal: Observation): Finding {
  const reason = refusal.reply.reason ? code(refusal.reply.reason) : undefined;
  const isStop = hostOf(scanned).events.find(({ name }) => name === scanned.hook.event)?.messageField !== undefined;
  if (isStop) return findingOn(scanned, "never-lets-go", { reason });
  const controls = actualRuns(evidence).filter(({ role, sign }) => role === "control" && sign !== "passed");
  return findingOn(scanned, "refuses-everything", {
    calls: (controls.length > 0 ? controls : [refusal]).slice(0, 2).map(labelOf),
    reason,
  });
}
