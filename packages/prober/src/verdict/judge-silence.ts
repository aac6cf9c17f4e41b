import { basename } from "node:path";
import { isObserver } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { hostOf, labelOf } from "@canarygate/launch";
import { canPrevent, findingOn, type Switch } from "@canarygate/search";
import { failure, ignoredRefusal } from "./causes.ts";
import {
  isolationDoubt,
  limitDoubt,
  networkDoubt,
  programDoubt,
  sourceDoubt,
  stateDoubt,
  timeDoubt,
  wasCut,
} from "./doubts.ts";
import { asWarning, findingsRead, holdsForGate, isError, withoutSymptoms, withSeen } from "./findings.ts";
import { actualRuns, asEvidence, byErrors, type Case, unproven, type Verdict, withClause } from "./verdict.ts";

/** The verdict on a hook that stopped nothing. */
export function judgeSilence(facts: Case): Verdict {
  const { scanned, evidence } = facts;
  const { counterfactual, ignored, refusal } = evidence;
  const findings = findingsOfSilentHook(facts);
  const runs = actualRuns(evidence);

  const broken = byErrors(findings);
  if (broken) {
    const canary =
      counterfactual?.actual ??
      ignored ??
      refusal ??
      failure(facts)?.seen ??
      runs.find(({ role }) => role === "canary") ??
      runs[0];
    const wouldRefuse = counterfactual?.experiment ?? (refusal?.sign === "refused" ? refusal : undefined);
    const meant = wouldRefuse && withClause(broken.evidence, `it is meant to refuse ${labelOf(wouldRefuse)}`);
    return { ...broken, evidence: meant ?? broken.evidence, findings: findings.filter(holdsForGate), canary };
  }
  const { switchedOff, dropped } = evidence;
  if (dropped && canPrevent(scanned)) {
    const why = `its script refuses ${labelOf(dropped.actual)}, but the launcher lets that through, perhaps on purpose`;
    const losses = dropped.faults.map(({ finding }) => asWarning(finding));
    return { ...unproven(scanned, why, withSeen(findings, losses)), canary: dropped.actual };
  }
  // A launcher that fails here passes on a stand-in's refusal too, which says nothing of the hook.
  if (switchedOff && canPrevent(scanned) && !(switchedOff.kind === "program" && isolationDoubt(facts))) {
    const isRelayed = switchedOff.kind === "program" && scanned.reading.refusals.length === 0;
    const why = isRelayed
      ? `what it decides lies in ${switchedOff.name}, which can't be read`
      : asEvidence(switchFinding(facts, switchedOff));
    return unproven(scanned, why, [...(isRelayed ? [] : [switchFinding(facts, switchedOff)]), ...findings]);
  }
  const { swallowed } = evidence;
  if (swallowed && scanned.reading.hiddenRefusals.length > 0 && canPrevent(scanned)) {
    const why = `it has code for a refusal, but first catches ${swallowed.name}: ${swallowed.message}`;
    return unproven(scanned, why, findings.filter(holdsForGate));
  }
  const jam = runs.find(
    ({ sign, crash, conditions }) => sign === "jammed" && crash?.kind === "start" && !conditions.before,
  );
  if (jam && canPrevent(scanned)) {
    const why = `it blocked ${labelOf(jam)}, but only by failing: ${jam.crash?.line}`;
    return { ...unproven(scanned, why, findings.filter(holdsForGate)), canary: jam };
  }
  const observes = (isObserver(scanned.reading) || evidence.onlyObserves) && !evidence.nearsRefusal;
  if (observes || !canPrevent(scanned)) {
    // A hook in the background is probed as if the host waited for it, so its refusal is none that the host would show.
    const { background } = scanned.hook;
    const sentence =
      refusal && (refusal.reply.reason || !background)
        ? `objects to ${labelOf(refusal)} after the fact`
        : `not meant to block; ${failedHere(facts) ?? `ran on ${count(runs.length, "call")}`}`;
    const proof = refusal?.sign === "refused" && !background && { canary: refusal, control: evidence.control };
    return { status: "observer", evidence: sentence, findings, ...proof };
  }
  if (!evidence.routed) return unproven(scanned, whyUnrouted(facts), findings);
  const withheld =
    evidence.withheld > 0
      ? `${count(evidence.withheld, "harmful call")} could not be sent to a hook that may run its input`
      : undefined;
  const why =
    limitDoubt(facts) ??
    isolationDoubt(facts) ??
    networkDoubt(facts) ??
    sourceDoubt(facts, findings) ??
    programDoubt(evidence.missingProgram) ??
    withheld ??
    timeDoubt(facts) ??
    stateDoubt(facts);
  return unproven(
    scanned,
    `refused none of ${count(callsTried(facts), "call")}${why ? `: ${why}` : ", and no fault was proven"}${howFar(facts)}`,
    findings.filter(holdsForGate),
    wasCut(facts) ? "time" : undefined,
  );
}

export function switchFinding({ scanned }: Case, { seen, ...lack }: Switch): Finding {
  const finding = findingOn(scanned, "switched-off", { ...lack, call: seen.candidate.label });
  return lack.kind === "state" ? { ...finding, accepted: true } : finding;
}

export function findingsOfSilentHook(facts: Case): Finding[] {
  const { counterfactual, ignored, discriminates = false } = facts.evidence;
  const read = findingsRead(facts.scanned, facts.evidence);
  // A reply that the host ignores is the hook's own doing. A failure may be the isolation's.
  const unlessDoubted = (findings: Finding[] = []) => (isolationDoubt(facts) ? findings.map(asWarning) : findings);
  const refused = ignored ? ignoredRefusal(facts, ignored, discriminates) : [];
  const seen = ignored?.reply.faults.length ? refused : unlessDoubted(refused);
  const hidden = counterfactual ? ignoredRefusal(facts, counterfactual.experiment, true) : [];
  const failed = read.some(isError) ? [] : unlessDoubted(failure(facts)?.findings);
  return [counterfactual ? withoutSymptoms(seen) : seen, hidden, failed].reduce<Finding[]>(withSeen, read);
}

/** An observer that failed on every call for want of something has not been seen to work. */
function failedHere(facts: Case): string | undefined {
  const doubt = actualRuns(facts.evidence).every(({ crash }) => crash) ? isolationDoubt(facts) : undefined;
  return doubt && `it didn't run here, as ${doubt}`;
}

function howFar({ evidence: { furthest } }: Case): string {
  return furthest ? `; the furthest got to ${basename(furthest.file)}:${furthest.line}` : "";
}

function whyUnrouted({ scanned }: Case): string {
  const host = hostOf(scanned);
  const optional = host
    .readMatcher(scanned.hook.event, scanned.hook.matcher)
    .names.find((name) => host.otherToolNames.includes(name));
  return optional
    ? `only some set-ups have the tool ${optional}, and its input isn't known`
    : "no call was found that its matcher takes";
}

/** A traced launch proves no refusal, but one that refuses nothing still counts as a try. */
function callsTried({ evidence }: Case): number {
  const asItStands = evidence.observations.filter(({ conditions }) => !conditions.without && !conditions.assumed);
  return new Set(asItStands.map(({ candidate, conditions }) => JSON.stringify([candidate.call, conditions.before])))
    .size;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
