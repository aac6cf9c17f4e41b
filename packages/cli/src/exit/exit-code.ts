import type { Coverage } from "@canarygate/prober";
import type { FixPlan } from "@canarygate/prober/fix";
import { needsAttention, type Report } from "@canarygate/report";

export const EXIT = { ok: 0, attention: 1, fatal: 2 } as const;

export interface ExitPolicy {
  strict?: boolean;
  /** What an error of each code amounts to: the scanner's catalogue. */
  rules: Readonly<Record<string, { effect: string }>>;
}

function hasFatal(findings: Report["findings"], { rules }: ExitPolicy): boolean {
  return findings.some(
    ({ code, severity, accepted }) => severity === "error" && !accepted && rules[code]?.effect === "fatal",
  );
}

export function exitCodeOf(report: Report, policy: ExitPolicy): number {
  if (hasFatal([...report.findings, ...report.hooks.flatMap((hook) => hook.findings)], policy)) return EXIT.fatal;
  return needsAttention(report, policy) ? EXIT.attention : EXIT.ok;
}

/** `fix` succeeds where nothing is left to do: no repair unsaved, no step for the user, and no hook broken. */
export function exitCodeOfFix(plan: FixPlan, applied: boolean, policy: ExitPolicy): number {
  if (hasFatal(plan.findings, policy)) return EXIT.fatal;
  const left = [
    applied ? [] : plan.files,
    plan.remaining,
    plan.repaired.flatMap(({ steps }) => steps),
    plan.findings.filter(({ severity, accepted }) => severity === "error" && !accepted),
  ];
  return left.some((list) => list.length > 0) ? EXIT.attention : EXIT.ok;
}

/** `coverage` informs, unless it is told to require a category. A broken settings file voids what it shows. */
export function exitCodeOfCoverage({ findings, unmet }: Coverage, policy: ExitPolicy): number {
  if (hasFatal(findings, policy)) return EXIT.fatal;
  return unmet.length > 0 ? EXIT.attention : EXIT.ok;
}
