/** A coverage threshold whose verdict stands above the runner's summary, which reads as a pass either way. */
export interface Threshold {
  /** How a command asks for it. */
  asked: RegExp;
  /** The verdict on a pass, if it prints one. */
  met?: RegExp;
  /** What comes before the verdict, so that a cut which leaves this has not taken that. */
  report: RegExp;
  /** The verdict on a miss. A `grep` that would drop it could hide a failure. */
  sample: string;
}

export const THRESHOLDS: Readonly<Record<string, Threshold>> = {
  "pytest-cov": {
    asked: /^(?!.*--no-cov( |$)).*--cov-fail-under[= ](?!0( |$))/,
    met: /^Required test coverage of .* reached/m,
    report: /^TOTAL +\d/m,
    sample: "FAIL Required test coverage of 90% not reached. Total coverage: 60.00%",
  },
  "jest-coverage": {
    asked: /--coverage(Threshold|-threshold)\b/,
    report: /^-+\|-+\|/m,
    sample: 'Jest: "global" coverage threshold for lines (90%) not met: 60%',
  },
};

/** The id of the threshold that a test runner's arguments ask for. */
export function thresholdIn(args: ReadonlyArray<{ text: string }>): string | undefined {
  if (!args.some(({ text }) => text.startsWith("--cov"))) return undefined;
  const line = args.map(({ text }) => text).join(" ");
  return Object.entries(THRESHOLDS).find(([, { asked }]) => asked.test(line))?.[0];
}
