export { type BaselineMatch, matchBaseline, type PresentHook } from "./baseline/comparison.ts";
export type { Basis, Confidence, Effect, Finding, Severity } from "./finding.ts";
export { relativePath } from "./paths.ts";
export type { DiffReport, HookReport, PermissionReport, ScanReport, Status } from "./report.ts";
