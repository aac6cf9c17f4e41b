import type { Finding } from "@canarygate/findings";
import type { Report, ReportedHook } from "../model/options.ts";

export function findingFails(finding: Finding, strict = false): boolean {
  return !finding.accepted && (strict || finding.severity === "error");
}

/** The findings that account for a hook's status: its errors or, where it has none, its warnings. */
export function causesOf(hook: ReportedHook): Finding[] {
  const errors = hook.findings.filter((finding) => finding.severity === "error");
  return errors.length > 0 ? errors : hook.findings;
}

function statusFails(hook: ReportedHook, report: Report): boolean {
  if (hook.status === "alive" || hook.status === "observer") return false;
  if (hook.status === "unproven" && report.kind === "scan") return false;
  const causes = causesOf(hook);
  return causes.length === 0 || causes.some((finding) => !finding.accepted);
}

export function hookFails(hook: ReportedHook, report: Report, strict = false): boolean {
  if (hook.skipped !== undefined) return false;
  return statusFails(hook, report) || hook.findings.some((finding) => findingFails(finding, strict));
}

export function isEmpty({ kind, hooks, permissions = [] }: Report): boolean {
  return kind !== "diff" && hooks.length === 0 && permissions.length === 0;
}

/** Whether a run should fail. A report with neither hooks nor permission rules does: nothing was checked. */
export function needsAttention(report: Report, options: { strict?: boolean } = {}): boolean {
  return (
    isEmpty(report) ||
    report.hooks.some((hook) => hookFails(hook, report, options.strict)) ||
    report.findings.some((finding) => findingFails(finding, options.strict))
  );
}
