export { applyFixes } from "./files.ts";
export type { FileRepair, FixPlan, RepairedHook } from "./plan.ts";
export { type FixOptions, planFixes } from "./plan-fixes.ts";
