export type { Status } from "@canarygate/findings";
export {
  announcesRefusal,
  GENERATED,
  type Intent,
  type Literal,
  opensAsWarning,
  type Reading,
  saysRefused,
} from "@canarygate/reading";
export { type BaselineComparison, compareWithBaseline } from "./baseline.ts";
export {
  catalogue,
  createFinding,
  type FindingArguments,
  type FindingCode,
  ruleOf,
  withConfidence,
} from "./catalogue.ts";
export { partInVariable } from "./checking/absent.ts";
export { INTERPRETERS, partNamed } from "./checking/index.ts";
export { inspect, rescan } from "./inspect.ts";
export type { Experiment, Fault, PayloadPart, Repair, TextEdit } from "./model/fault.ts";
export type { Inspection, ScannedHook, ScanOptions, ScanRequest } from "./model/scan.ts";
export { forcedStatus, projectFindings, relativeFinding, reportHook, reportPermissions } from "./report.ts";
export { scan } from "./scan.ts";
