import type { DiffReport, HookReport, ScanReport } from "@canarygate/findings";
import type { AuditReport, ProbedHook } from "@canarygate/prober";

export type Report = ScanReport | AuditReport | DiffReport;

/** A hook of either kind of report. */
export type ReportedHook = HookReport & Partial<Pick<ProbedHook, "proof" | "attempts">>;

export interface TerminalOptions {
  /** In columns. Defaults to 120. */
  width?: number;
  color?: boolean;
}

export interface RuleHelp {
  title: string;
  help: string;
}

export interface ReportOptions extends TerminalOptions {
  /** Warnings fail the run too. */
  strict?: boolean;
  /** Help by finding code, such as the scanner's `catalogue`. */
  rules?: Readonly<Record<string, RuleHelp>>;
  /** The release of canarygate, for SARIF. */
  version?: string;
  /** The path from the repository's root to where the audit ran. Annotations and SARIF need it. */
  folder?: string;
  /** Turns a path of the report into one from the repository's root, in place of `folder`. It can resolve links. */
  locate?: (file: string) => string;
}
