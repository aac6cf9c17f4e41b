export { audit } from "./audit.ts";
export { AuditError } from "./audit-error.ts";
export { updateBaseline } from "./baseline/update.ts";
export { coverage } from "./coverage/coverage.ts";
export type { Coverage, CoverageOptions, PlayedAction, PlayedCall } from "./coverage/model.ts";
export { explain } from "./explain/explain.ts";
export type { AuditOptions, ExplainOptions, LaunchOptions, Progress } from "./model/options.ts";
export type {
  Attempt,
  AuditReport,
  ExplainedHook,
  Explanation,
  ProbedHook,
  Proof,
  Scenario,
  Step,
} from "./model/report.ts";
