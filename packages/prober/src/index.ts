export type { Attempt, Scenario, Step } from "@canarygate/launch";
export { AuditError, type LaunchOptions } from "@canarygate/launch";
export { audit } from "./audit.ts";
export { updateBaseline } from "./baseline/update.ts";
export { coverage } from "./coverage/coverage.ts";
export type { Coverage, CoverageOptions, PlayedAction, PlayedCall } from "./coverage/model.ts";
export { explain } from "./explain/explain.ts";
export type { AuditOptions, ExplainOptions, Progress } from "./model/options.ts";
export type { AuditReport, ExplainedHook, Explanation, ProbedHook, Proof } from "./model/report.ts";
