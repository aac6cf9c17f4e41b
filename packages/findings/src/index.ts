export { type BaselineMatch, matchBaseline, type PresentHook } from "./baseline/comparison.ts";
export type { Basis, Confidence, Effect, Finding, Severity } from "./finding.ts";
export { relativePath } from "./paths.ts";
export { type PermissionReport, reportPermission } from "./permissions.ts";
export type { DiffReport, HookReport, ScanReport, Status } from "./report.ts";
