export { catalogue, type FindingArguments, type FindingCode } from "./catalogue/catalogue.ts";
export type { Severity } from "./catalogue/entry.ts";
export type { Fault, PayloadPart, Repair, TextEdit, Trial } from "./model/fault.ts";
export { createFinding, type Finding } from "./model/finding.ts";
export type { Intent, Literal, Reading, Source } from "./model/reading.ts";
export type { HookReport, Inspection, ScannedHook, ScanOptions, ScanReport, Status } from "./model/scan.ts";
