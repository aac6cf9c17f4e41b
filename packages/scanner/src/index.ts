export type { Status } from "@canarygate/findings";
export { type BaselineComparison, compareWithBaseline } from "./baseline.ts";
export {
  catalogue,
  createFinding,
  type FindingArguments,
  type FindingCode,
  ruleOf,
  withConfidence,
} from "./catalogue.ts";
export { inspect, rescan } from "./inspect.ts";
export type { Experiment, Fault, PayloadPart, Repair, TextEdit } from "./model/fault.ts";
export type { Intent, Literal, Reading } from "./model/reading.ts";
export type { Inspection, ScannedHook, ScanOptions, ScanRequest } from "./model/scan.ts";
export { saysRefused } from "./reading/wording.ts";
export { forcedStatus, relativeFinding, reportHook, reportPermissions } from "./report.ts";
export { scan } from "./scan.ts";
