import { distinct } from "@canarygate/files";
import type { Finding } from "@canarygate/findings";
import { type Fault, ruleOf, type ScannedHook, withConfidence } from "@canarygate/scanner";
import type { Evidence } from "@canarygate/search";

export const isError = ({ severity }: Finding): boolean => severity === "error";
/** False for what reading says of a hook that it took for an observer. */
export const holdsForGate = (finding: Finding): boolean => !ruleOf(finding).concernsObserver;
export const asWarning = (finding: Finding): Finding => ({ ...finding, severity: "warning" });
const asError = (finding: Finding): Finding => ({ ...finding, severity: "error", confidence: "proven" });

/** For a finding from a run, the findings from reading that name the same fault more exactly. */
const READ_AS: Record<string, readonly string[]> = {
  "refused-with-ignored-exit": ["exit-code-ignored"],
  "refused-in-words-only": ["never-blocks"],
  "timed-out": ["timeout-in-seconds"],
  "dependency-missing": ["program-missing"],
};
/** What a run shows of a fault whose cause is known adds nothing to that cause. */
const SYMPTOMS: readonly string[] = ["refused-with-ignored-exit", "refused-in-words-only"];

/** What reading found. A finding that rests on a script's flow is an error only with a witness, which a counterfactual is. */
export function findingsRead(
  { faults }: ScannedHook,
  { counterfactual, doesNothing, isBlind, refusal }: Partial<Evidence> = {},
): Finding[] {
  const seen = { refusal: refusal?.sign === "refused", idleness: doesNothing, blindness: isBlind && !refusal };
  const keyOf = ({ finding }: Fault) => JSON.stringify(finding);
  const proven = new Set(counterfactual?.faults.map(keyOf));
  return distinct([...faults, ...(counterfactual?.faults ?? [])], keyOf).map((fault) => {
    const { finding, witness } = fault;
    if (proven.has(keyOf(fault)) || (witness && witness !== "none" && seen[witness])) return asError(finding);
    const needsWitness = isError(finding) && ruleOf(finding).basis === "flow" && witness !== "none";
    return needsWitness ? withConfidence(finding, "suspected") : finding;
  });
}

const isSame = (run: Finding, read: Finding) => run.code === read.code || READ_AS[run.code]?.includes(read.code);

/** Adds what a run showed. Where reading found the same, its finding is confirmed instead, as it has the better position. */
export function withSeen(findings: readonly Finding[], seen: readonly Finding[] = []): Finding[] {
  const further = distinct(seen, ({ message }) => message).filter((run) => !findings.some((read) => isSame(run, read)));
  const isConfirmed = (read: Finding) => seen.some((run) => isError(run) && isSame(run, read));
  return [...findings.map((read) => (isConfirmed(read) ? asError(read) : read)), ...further];
}

export function withoutSymptoms(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ code }) => !SYMPTOMS.includes(code));
}
