import type { Finding, Severity } from "@canarygate/findings";
import type { Position } from "@canarygate/hosts";
import { createFinding, type FindingArguments, type FindingCode, type ScannedHook } from "@canarygate/scanner";
import { distinct } from "../distinct.ts";
import { hostOf } from "../launch/harness.ts";
import type { Counterfactual } from "../probe/evidence.ts";

export const isError = ({ severity }: Finding): boolean => severity === "error";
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

export function findingOn<Code extends FindingCode>(
  scanned: ScannedHook,
  code: Code,
  args: FindingArguments[Code],
  severity?: Severity,
  position: Position = scanned.hook.position,
): Finding {
  return createFinding(code, args, {
    host: hostOf(scanned),
    event: scanned.hook.event,
    position,
    severity,
    confidence: "proven",
  });
}

/** What reading found. The suspicions that a counterfactual proved have become errors. */
export function findingsRead({ faults }: ScannedHook, counterfactual?: Counterfactual): Finding[] {
  const proven = counterfactual?.faults ?? [];
  return [...new Set([...faults, ...proven])].map((fault) =>
    proven.includes(fault) ? asError(fault.finding) : fault.finding,
  );
}

/** Adds what a run showed. Where reading found the same, its finding is confirmed instead, as it has the better position. */
export function withSeen(findings: readonly Finding[], seen: readonly Finding[] = []): Finding[] {
  const isSame = (run: Finding, read: Finding) => run.code === read.code || READ_AS[run.code]?.includes(read.code);
  return [
    ...findings.map((read) => (seen.some((run) => isError(run) && isSame(run, read)) ? asError(read) : read)),
    ...distinct(seen, ({ message }) => message).filter((run) => !findings.some((read) => isSame(run, read))),
  ];
}

export function withoutSymptoms(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ code }) => !SYMPTOMS.includes(code));
}
