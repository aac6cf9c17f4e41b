import { posix, win32 } from "node:path";
import type { Finding, Severity } from "@canarygate/findings";
import type { Report, ReportedHook, ReportOptions, RuleHelp } from "../model/options.ts";
import { causesOf, findingFails, hookFails, isEmpty } from "../summary/attention.ts";
import { NO_HOOKS } from "../summary/conclusion.ts";
import { groupBy, identityOf } from "../summary/group.ts";
import { INVESTIGATE } from "../summary/status.ts";
import { someOf } from "../text/words.ts";

/** One thing for a CI system to show. A run fails exactly when one that isn't waived has the level `error`. */
export interface Concern {
  code: string;
  rule: RuleHelp;
  level: Severity;
  message: string;
  fix: string;
  /** With forward slashes, and from the repository's root unless it is absolute. */
  position?: { file: string; line: number; column: number };
  hookIds: string[];
  /** Why it fails nothing: the baseline accepts it, or its hook is skipped. */
  waiver?: string;
}

interface Occurrence {
  finding: Finding;
  hook?: ReportedHook;
  fails: boolean;
}

const NO_HOOKS_CONCERN: Concern = {
  code: "nothing-checked",
  rule: { title: "No hooks", help: "A run that checked nothing does not pass." },
  level: "error",
  message: NO_HOOKS,
  fix: "Run canarygate in the project's folder, or name a settings file with --settings.",
  hookIds: [],
};

function positionOf(at: { file: string; line: number; column?: number }, options: ReportOptions) {
  const path = at.file.replaceAll("\\", "/");
  const file = win32.isAbsolute(path) ? path : posix.join((options.folder ?? "").replaceAll("\\", "/"), path);
  return { file, line: Math.max(1, at.line), column: Math.max(1, at.column ?? 1) };
}

function occurrencesIn(hook: ReportedHook, report: Report, strict?: boolean): Occurrence[] {
  const causes = hookFails(hook, report) ? causesOf(hook) : [];
  return hook.findings.map((finding) => ({
    finding,
    hook,
    fails: hook.skipped === undefined && findingFails(finding, strict || causes.includes(finding)),
  }));
}

function fromFinding(same: [Occurrence, ...Occurrence[]], options: ReportOptions): Concern {
  const [{ finding }] = same;
  const waivers = same.map(({ finding, hook }) => (finding.accepted ? "Accepted." : hook?.skipped));
  return {
    code: finding.code,
    rule: options.rules?.[finding.code] ?? { title: finding.code, help: finding.code },
    level: same.some(({ fails }) => fails) ? "error" : finding.severity,
    message: finding.message,
    fix: finding.fix,
    position: positionOf(finding, options),
    hookIds: same.flatMap(({ hook }) => hook?.id ?? []),
    waiver: waivers.includes(undefined) ? undefined : waivers[0],
  };
}

function fromStatus(hook: ReportedHook, options: ReportOptions): Concern {
  return {
    code: `status-${hook.status}`,
    rule: { title: `The gate is ${hook.status}`, help: "A gate passes only once it is seen to block and to allow." },
    level: "error",
    message: hook.evidence,
    fix: INVESTIGATE,
    position: positionOf(hook, options),
    hookIds: [hook.id],
  };
}

/** Errors first. A fault that several hooks share stands once. */
export function concernsOf(report: Report, options: ReportOptions): Concern[] {
  const occurrences = [
    ...report.findings.map((finding) => ({ finding, fails: findingFails(finding, options.strict) })),
    ...report.hooks.flatMap((hook) => occurrencesIn(hook, report, options.strict)),
  ];
  const unexplained = report.hooks.filter((hook) => hook.findings.length === 0 && hookFails(hook, report));
  const concerns = [
    ...groupBy(occurrences, ({ finding }) => identityOf(finding)).map((same) => fromFinding(same, options)),
    ...unexplained.map((hook) => fromStatus(hook, options)),
  ];
  if (isEmpty(report) && !concerns.some(isFailure)) concerns.push(NO_HOOKS_CONCERN);
  return concerns.sort((first, second) => Number(isFailure(second)) - Number(isFailure(first)));
}

export function isFailure(concern: Concern): boolean {
  return concern.level === "error" && concern.waiver === undefined;
}

/** The message and the fix, one line each and not escaped yet. */
export function wordsOf({ hookIds, message, fix }: Concern): string[] {
  return [hookIds.length > 0 ? `${someOf(hookIds)}: ${message}` : message, `Fix: ${fix}`];
}
