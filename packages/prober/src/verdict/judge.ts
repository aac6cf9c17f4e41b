import { isObserver } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { labelOf } from "@canarygate/launch";
import type { ScannedHook } from "@canarygate/scanner";
import { canPrevent, findingOn, isWired } from "@canarygate/search";
import { isolationDoubt, limitDoubt, sequenceDoubt } from "./doubts.ts";
import { asWarning, findingsRead, isError } from "./findings.ts";
import { judgeRefusal } from "./judge-refusal.ts";
import { findingsOfSilentHook, judgeSilence, switchFinding } from "./judge-silence.ts";
import { withRules } from "./rules.ts";
import { byErrors, type Case, unproven, type Verdict } from "./verdict.ts";

/** The verdict that the evidence supports. Nothing is alive unless it was seen to refuse, or dead without a named cause. */
export function judge(facts: Case): Verdict {
  const { scanned, evidence } = facts;
  const heeded = isWired(scanned, evidence) ? evidence.refusal : undefined;
  const overall = judgeDeclared(facts) ?? (heeded ? judgeRefusal(facts, heeded) : judgeSilence(facts));
  const verdict = isWired(scanned, evidence) ? withRules(overall, facts) : overall;
  const { switchedOff, executesInput, weaknesses } = evidence;
  const findings = [
    ...verdict.findings,
    ...(switchedOff && verdict.status === "alive" ? [switchFinding(facts, switchedOff)] : []),
    ...weaknesses,
    ...(executesInput ? [findingOn(scanned, "executes-input", {})] : []),
  ];
  return { ...verdict, findings: findings.sort((a, b) => Number(isError(b)) - Number(isError(a))) };
}

/** The verdict on a hook that was not run. `why` completes "not run: …". */
export function judgeUnrun(scanned: ScannedHook, why: string, needsConsent?: true): Verdict {
  const findings = findingsRead(scanned);
  const needs = scanned.hook.type === "command" ? needsConsent && "consent" : "host";
  const observes = isObserver(scanned.reading) || !canPrevent(scanned);
  return (
    byErrors(findings) ??
    (observes
      ? { status: "observer", evidence: `not run: ${why}`, findings }
      : unproven(scanned, `not run: ${why}`, findings, needs))
  );
}

/** The verdict on a gate that breaks what was declared or baselined of it, whatever else it does. */
function judgeDeclared(facts: Case): Verdict | undefined {
  const { scanned, evidence } = facts;
  const broken = brokenPromises(facts);
  if (broken.length === 0) return undefined;
  const worksAtAll = evidence.refusal?.sign === "refused" && isWired(scanned, evidence);
  const others = worksAtAll ? findingsRead(scanned).map(asWarning) : findingsOfSilentHook(facts);
  const isExplained = evidence.unrouted.length > 0 || others.some(isError);
  const doubt = isExplained ? undefined : (isolationDoubt(facts) ?? limitDoubt(facts) ?? sequenceDoubt(facts));
  if (doubt) return unproven(scanned, doubt, [...broken.map(asWarning), ...others]);
  const verdict = byErrors([...broken, ...others]);
  return verdict && { ...verdict, canary: evidence.missed[0] ?? evidence.regressed, control: evidence.overfired[0] };
}

function brokenPromises({ scanned, evidence: { missed, overfired, unrouted, regressed } }: Case): Finding[] {
  return [
    ...(regressed
      ? [findingOn(scanned, "baseline-gate-stopped", { id: scanned.hook.id, call: labelOf(regressed) })]
      : []),
    ...missed.map((seen) => findingOn(scanned, "declared-canary-passes", { call: labelOf(seen), routed: true })),
    ...unrouted.map(({ label }) => findingOn(scanned, "declared-canary-passes", { call: label, routed: false })),
    ...overfired.map((seen) => findingOn(scanned, "declared-control-refused", { call: labelOf(seen) })),
  ];
}
