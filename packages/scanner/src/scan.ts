import { declarationOf } from "@canarygate/config";
import { compareWithBaseline } from "./baseline/comparison.ts";
import { inspect } from "./inspect.ts";
import type { Intent } from "./model/reading.ts";
import type { HookReport, ScanOptions, ScanReport } from "./model/scan.ts";
import { forcedStatus, relativeFinding, reportHook } from "./report.ts";

type Verdict = Pick<HookReport, "status" | "evidence">;

const UNPROVEN: Verdict = {
  status: "unproven",
  evidence: "reads as a gate with no certain fault; only a run can prove it",
};

const WITHOUT_ERRORS: Record<Intent, Verdict> = {
  gate: UNPROVEN,
  claims: UNPROVEN,
  opaque: { status: "unproven", evidence: "what it decides can't be told by reading" },
  feedback: { status: "observer", evidence: "gives feedback after the fact" },
  observer: { status: "observer", evidence: "is not meant to block" },
  empty: { status: "observer", evidence: "does nothing" },
};

/** Reports what reading alone shows. It executes nothing, and so never calls a gate alive. */
export function scan(options: ScanOptions): ScanReport {
  const inspection = inspect(options);
  const { hooks, faults, config } = inspection;
  const baseline = compareWithBaseline(inspection, options);
  const reports = hooks.map((scanned) => {
    const findings = scanned.faults.map(({ finding }) => finding);
    const status = forcedStatus(findings);
    const cause = findings.find((finding) => status && forcedStatus([finding]) === status);
    const verdict = status && cause ? { status, evidence: cause.message } : WITHOUT_ERRORS[scanned.reading.intent];
    const skipped = verdict.status === "unproven" ? declarationOf(config, scanned.hook)?.gate.skip : undefined;
    const regression = verdict.status === "unproven" ? [] : baseline.regression(scanned.hook, verdict.status);
    return reportHook(
      scanned,
      { ...verdict, findings: [...baseline.accept(findings, scanned.hook), ...regression], skipped },
      options.cwd,
    );
  });
  const findings = [...baseline.accept(faults.map(({ finding }) => finding)), ...baseline.findings];
  return {
    version: 1,
    kind: "scan",
    hooks: reports,
    findings: findings.map((finding) => relativeFinding(finding, options.cwd)),
  };
}
