import { needsAttention, type Report } from "@canarygate/report";

export const EXIT = { ok: 0, attention: 1, fatal: 2 } as const;

export interface ExitPolicy {
  strict?: boolean;
  /** What an error of each code amounts to: the scanner's catalogue. */
  rules: Readonly<Record<string, { effect: string }>>;
}

export function exitCodeOf(report: Report, policy: ExitPolicy): number {
  const findings = [...report.findings, ...report.hooks.flatMap((hook) => hook.findings)];
  const fatal = findings.some(
    ({ code, severity, accepted }) => severity === "error" && !accepted && policy.rules[code]?.effect === "fatal",
  );
  if (fatal) return EXIT.fatal;
  return needsAttention(report, policy) ? EXIT.attention : EXIT.ok;
}
