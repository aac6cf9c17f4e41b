import { installedVersion, type World } from "@canarygate/config";
import { type Finding, type HookReport, type PermissionReport, relativePath } from "@canarygate/findings";
import { hosts } from "@canarygate/hosts";
import type { BaselineComparison } from "./baseline.ts";
import { createFinding, ruleOf } from "./catalogue.ts";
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
): { permissions?: PermissionReport[] } {
  const rules = permissions.flatMap((rule): PermissionReport | [] => {
    const { host, pointer, position, text, outcome, loaded, deadBecause, canary } = rule;
    if (outcome === "allow") return [];
    const status = !loaded ? "ignored" : deadBecause ? "dead" : "active";
    const place = { file: relativePath(rule.file, cwd), line: position.line, pointer };
    return { host, ...place, rule: text, outcome, status, ...(canary && { canary: { call: canary } }) };
  });
  return rules.length > 0 ? { permissions: rules } : {};
}

/** The findings of no single hook: these faults, the baseline's own, and a note for each host that is newer than was tested. */
export function projectFindings(
  own: readonly Finding[],
  { hooks, permissions }: Inspection,
  baseline: BaselineComparison,
  world: World,
): Finding[] {
  const entries = [...hooks.map(({ hook }) => hook), ...permissions];
  const notes = hosts.flatMap((host) => {
    const first = entries.find((entry) => entry.host === host.name);
    const installed = first && installedVersion(host.name, world);
    if (!first || !installed?.newerThanTested) return [];
    const args = { installed: installed.version, tested: host.testedVersion };
    const position = { file: first.position.file, line: 1, column: 1 };
    return { ...createFinding("host-newer-than-tested", args, { host, position }), accepted: true, note: true };
  });
  return [...baseline.accept(own), ...baseline.findings, ...notes].map((one) => relativeFinding(one, world.cwd));
}
