import { type Finding, type HookReport, relativePath, reportPermission, type ScanReport } from "@canarygate/findings";
import { ruleOf } from "./catalogue.ts";
import type { Inspection, ScannedHook } from "./model/scan.ts";

const FORCED = ["misconfigured", "dead", "overfire"] as const;

/** The status that these findings' errors give a hook, whatever else is known of it. */
export function forcedStatus(findings: readonly Finding[]): (typeof FORCED)[number] | undefined {
  const effects = findings.filter(({ severity }) => severity === "error").map((finding) => ruleOf(finding).effect);
  return effects.includes("fatal") ? "misconfigured" : FORCED.find((status) => effects.includes(status));
}

/** A finding with its path relative to the working directory, where it lies below it. */
export function relativeFinding(finding: Finding, cwd: string): Finding {
  return { ...finding, file: relativePath(finding.file, cwd) };
}

/** A hook with its verdict, as reports show it. */
export function reportHook(
  { hook }: Pick<ScannedHook, "hook">,
  { status, evidence, findings, skipped }: Pick<HookReport, "status" | "evidence" | "findings" | "skipped">,
  cwd: string,
): HookReport {
  const { id, host, pointer, event, matcher, type } = hook;
  return {
    id,
    host,
    file: relativePath(hook.file, cwd),
    line: hook.position.line,
    pointer,
    event,
    matcher,
    type,
    command: [hook.command, ...(hook.args ?? [])].join(" "),
    status,
    evidence,
    findings: findings.map((finding) => relativeFinding(finding, cwd)),
    ...(skipped !== undefined && { skipped }),
  };
}

/** The deny and ask rules, as a part of a report. */
export function reportPermissions(
  { permissions }: Pick<Inspection, "permissions">,
  cwd: string,
): Pick<ScanReport, "permissions"> {
  const rules = permissions.filter(({ outcome }) => outcome !== "allow");
  const shown = (file: string) => relativePath(file, cwd);
  return rules.length > 0 ? { permissions: rules.map((rule) => reportPermission(rule, shown)) } : {};
}
