export type { AuditOptions, ExplainOptions, IsolationMode, LaunchOptions, Progress } from "./model/options.ts";
export type {
  Attempt,
  AuditReport,
  ExplainedHook,
  Explanation,
  IsolationReport,
  ProbedHook,
  Proof,
  Scenario,
  Step,
} from "./model/report.ts";
