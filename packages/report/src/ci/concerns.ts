import { posix, win32 } from "node:path";
import type { Finding, Severity } from "@canarygate/findings";
import type { Report, ReportedHook, ReportOptions, RuleHelp } from "../model/options.ts";
import { causesOf, findingFails, hookFails, isEmpty } from "../summary/attention.ts";
import { NO_HOOKS } from "../summary/conclusion.ts";
import { groupsOf, identityOf } from "../summary/group.ts";
import { INVESTIGATE } from "../summary/status.ts";
import { someOf } from "../text/words.ts";

interface Place {
  /** With forward slashes, and from the repository's root unless it is absolute. */
  file: string;
  line: number;
  column: number;
}

/** One thing for a CI system to show. A run fails exactly when one that isn't waived has the level `error`. */
export interface Concern {
  code: string;
  rule: RuleHelp;
  level: Severity;
  message: string;
  fix: string;
  position?: Place;
  hookIds: string[];
  /** It fails nothing, as the baseline accepts it or its hook is skipped. */
  waived?: boolean;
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

export function positionOf(
  at: { file: string; line: number; column?: number },
  { locate, folder = "" }: ReportOptions,
): Place {
  const inFolder = (path: string) => (win32.isAbsolute(path) ? path : posix.join(folder, path));
  const file = posix.normalize((locate ?? inFolder)(at.file).replaceAll("\\", "/"));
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
  return {
    code: finding.code,
    rule: options.rules?.[finding.code] ?? { title: finding.code, help: finding.code },
    level: same.some(({ fails }) => fails) ? "error" : finding.severity,
    message: finding.message,
    fix: finding.fix,
    position: positionOf(finding, options),
    hookIds: same.flatMap(({ hook }) => hook?.id ?? []),
    waived: same.every(({ finding, hook }) => finding.accepted || hook?.skipped !== undefined),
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
    ...groupsOf(occurrences, ({ finding }) => identityOf(finding)).map((same) => fromFinding(same, options)),
    ...unexplained.map((hook) => fromStatus(hook, options)),
  ];
  if (isEmpty(report) && !concerns.some(isFailure)) concerns.push(NO_HOOKS_CONCERN);
  return concerns.sort((first, second) => Number(isFailure(second)) - Number(isFailure(first)));
}

/** At most `limit` of these. Where there are more, the last says how many are left out. */
export function firstOf(concerns: readonly Concern[], limit: number): readonly Concern[] {
  const [next, ...others] = concerns.slice(limit - 1);
  if (!next || others.length === 0) return concerns;
  const rest: Concern = {
    code: "more-findings",
    rule: { title: "More findings", help: "There are more findings than GitHub takes in this format." },
    level: next.level,
    message: `${others.length + 1} more findings are left out, because GitHub takes no more than ${limit} here.`,
    fix: "Read the text report, which has them all.",
    hookIds: [],
  };
  return [...concerns.slice(0, limit - 1), rest];
}

export function isFailure(concern: Concern): boolean {
  return concern.level === "error" && !concern.waived;
}

/** The message and the fix, one line each and not escaped yet. */
export function wordsOf({ hookIds, message, fix }: Concern): string[] {
  return [hookIds.length > 0 ? `${someOf(hookIds)}: ${message}` : message, `Fix: ${fix}`];
}
