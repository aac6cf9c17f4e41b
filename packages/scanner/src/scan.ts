import { declarationOf, redact } from "@canarygate/config";
import type { HookReport, ScanReport } from "@canarygate/findings";
import type { Intent } from "@canarygate/reading";
import { compareWithBaseline } from "./baseline.ts";
import { ruleOf, withConfidence } from "./catalogue.ts";
import { inspect, withDefaults } from "./inspect.ts";
import type { ScanRequest } from "./model/scan.ts";
import { forcedStatus, projectFindings, reportHook, reportPermissions } from "./report.ts";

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
export function scan(request: ScanRequest): ScanReport {
  const options = withDefaults(request);
  const inspection = inspect(options);
  const { hooks, faults, config } = inspection;
  const baseline = compareWithBaseline(inspection, options);
  const reports = hooks.map((scanned) => {
    const { hook, reading } = scanned;
    const isUnchanged = baseline.isUnchanged(hook);
    // A run has proven these very files, which outranks any reading of their flow.
    const isProven = isUnchanged && baseline.gateOf(hook)?.fingerprint !== undefined;
    const read = scanned.faults.map(({ finding }) =>
      isProven && ruleOf(finding).basis === "flow" ? withConfidence(finding, "suspected") : finding,
    );
    const findings = baseline.accept(read, hook);
    const status = forcedStatus(findings);
    const cause = findings.find((finding) => status && forcedStatus([finding]) === status);
    const verdict =
      status && cause ? { status, evidence: cause.message } : isUnchanged ? UNPROVEN : WITHOUT_ERRORS[reading.intent];
    const skipped = verdict.status === "unproven" ? declarationOf(config, hook)?.gate.skip : undefined;
    // An accepted finding was there when the gate was proven, so only a new one can have stopped an unchanged gate.
    const hasStopped = isUnchanged
      ? forcedStatus(findings.filter((finding) => !finding.accepted && ruleOf(finding).basis === "wiring"))
      : status || (verdict.status === "observer" && reading.modelled);
    const regression = hasStopped ? baseline.regression(hook, verdict.status) : [];
    return reportHook(scanned, { ...verdict, findings: [...findings, ...regression], skipped }, options.cwd);
  });
  const own = faults.map(({ finding }) => finding);
  const findings = projectFindings(own, inspection, baseline, options);
  const permissions = reportPermissions(inspection, options.cwd);
  return redact({ version: 1, kind: "scan", hooks: reports, ...permissions, findings }, inspection, options.env);
}
